import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { assetPath } from '@/domain/asset';
import { buildLabel } from '@/domain/build';
import { PossibleChip } from '@/ui/chips/threat-chips';
import { Muted, Row, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { EmptyState } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { Wrapped } from '@/ui/table/wrapped';
import { RelativeTime } from '@/ui/time';

const ExposuresQuery = graphql(`
  query ThreatExposures($advisory: String!, $page: Int, $rows: Int) {
    threat(advisory: $advisory) {
      exposures(page: $page, numberElements: $rows) {
        pageInfo {
          count
        }
        exposures {
          asset {
            id
            displayName
            owner {
              name
            }
          }
          build {
            hash: sha256
            version
            versionCode
          }
          vulnerabilityId
          isCertain
          subject
          version
          port
          evidence
          source
          reason
          seenTime
        }
      }
    }
  }
`);

type Exposure = NonNullable<ResultOf<typeof ExposuresQuery>['threat']>['exposures']['exposures'][number];

function Where({ exposure: { asset, build, port } }: { exposure: Exposure }): ReactNode {
  const detail = [
    build && `Build ${buildLabel(build).replace(/^build /, '')}`,
    port && `Port ${port}`,
    asset?.owner?.name,
  ];
  return (
    <Wrapped>
      <Stack gap={2}>
        {asset && <Link to={assetPath(asset)}>{asset.displayName}</Link>}
        <Muted>{detail.filter(Boolean).join(' · ')}</Muted>
      </Stack>
    </Wrapped>
  );
}

function Proof({ exposure }: { exposure: Exposure }): ReactNode {
  const { vulnerabilityId, subject, version, evidence, reason, source, isCertain } = exposure;
  return (
    <Wrapped>
      <Stack gap={2}>
        <Row gap={6}>
          {vulnerabilityId ? (
            <Link to={`/scan/vuln/id/${vulnerabilityId}`}>{subject}</Link>
          ) : (
            <strong>
              {subject} {version}
            </strong>
          )}
          {!isCertain && <PossibleChip />}
        </Row>
        {evidence !== subject && <span>{evidence}</span>}
        <Muted>{vulnerabilityId ? reason : `${source}: ${reason}`}</Muted>
      </Stack>
    </Wrapped>
  );
}

const COLUMNS: readonly Column<Exposure>[] = [
  { id: 'asset', header: 'Asset', width: 170, cell: (exposure) => <Where exposure={exposure} /> },
  { id: 'evidence', header: 'Evidence', cell: (exposure) => <Proof exposure={exposure} /> },
  {
    id: 'seen',
    header: 'Seen',
    width: 124,
    secondary: true,
    cell: ({ seenTime }) => <RelativeTime time={seenTime} />,
  },
];

export function ExposureTable({ advisory }: { advisory: string }): ReactNode {
  const view = useListView();
  const query = useGraphql(
    ExposuresQuery,
    { advisory, page: view.page, rows: view.pageSize },
    { keepPrevious: true },
  );
  const page = query.data?.threat?.exposures;
  return (
    <DataTable
      label="Affected assets"
      columns={COLUMNS}
      items={query.data && (page?.exposures ?? [])}
      count={page?.pageInfo.count}
      query={query}
      view={view}
      keyOf={(exposure) => JSON.stringify(exposure)}
      empty={<EmptyState title="No asset has it any more" />}
    />
  );
}
