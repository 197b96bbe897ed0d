import { Button } from '@fluentui/react-components';
import { ArrowSwapRegular, AttachRegular, PhoneRegular } from '@fluentui/react-icons';
import type { ResultOf } from 'gql.tada';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useGraphql } from '@/api/use-graphql';
import { verdictPath } from '@/domain/release-verdict';
import type { Action } from '@/ui/action';
import { Chip } from '@/ui/chips/chip';
import { Muted, Row, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { EmptyState } from '@/ui/states';
import { actionsColumn } from '@/ui/table/actions-column';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { formatDate, formatDateTime, RelativeTime } from '@/ui/time';
import { comparePath } from '../paths';
import { RiskBar, totalOf } from '../risk-bar';
import { BuildStateChip, useStateActions } from './build-state';
import { FilesDialog, type ScanWithFiles } from './files-dialog';

const POLL_MS = 15_000;

const BuildsQuery = graphql(`
  query Builds($assetId: Int!, $page: Int, $numberElements: Int) {
    builds(assetId: $assetId, page: $page, numberElements: $numberElements) {
      pageInfo {
        count
      }
      builds {
        id
        version
        versionCode
        fileName
        sha256
        uploadTime
        current
        prunedTime
        state
        stateTime
        stateSetBy {
          displayName
        }
        riskCounts {
          riskRating
          count
        }
        scan {
          id
          assetType
          scanProfile
          mappingName
          sbomNames
        }
      }
    }
  }
`);

type Build = ResultOf<typeof BuildsQuery>['builds']['builds'][number];

const COLUMNS: Column<Build>[] = [
  {
    id: 'version',
    header: 'Version',
    cell: ({ version, versionCode, current }) => (
      <>
        <b>{version ?? 'No version'}</b> {versionCode && <Muted>({versionCode})</Muted>}{' '}
        {current && <Chip tone="teal">Latest upload</Chip>}
      </>
    ),
  },
  {
    id: 'file',
    header: 'File',
    secondary: true,
    cell: ({ fileName, sha256, prunedTime }) =>
      prunedTime ? (
        <span title={`Retention removed ${fileName} on ${formatDate(prunedTime)}. SHA-256 ${sha256}`}>
          <Muted>No longer kept</Muted>
        </span>
      ) : (
        <span title={`SHA-256 ${sha256}`}>
          {fileName} <Muted>{sha256.slice(0, 7)}</Muted>
        </span>
      ),
  },
  {
    id: 'state',
    header: 'State',
    width: 124,
    cell: ({ state, stateTime, stateSetBy }) => (
      <span
        title={
          stateTime
            ? `Set by ${stateSetBy?.displayName ?? 'a former member'}, ${formatDateTime(stateTime)}`
            : undefined
        }
      >
        <BuildStateChip state={state} />
      </span>
    ),
  },
  {
    id: 'findings',
    header: 'To fix',
    width: 170,
    secondary: true,
    cell: ({ riskCounts }) => (
      <Row>
        {totalOf(riskCounts).toLocaleString('en')}
        <RiskBar counts={riskCounts} />
      </Row>
    ),
  },
  {
    id: 'scan',
    header: 'Results',
    width: 150,
    cell: ({ scan }) =>
      scan ? (
        <>
          <Link to={`/scan/${scan.id}`}>{scan.scanProfile}</Link> ·{' '}
          <Link to={verdictPath(scan.id)}>Verdict</Link>
        </>
      ) : (
        <Muted>None kept</Muted>
      ),
  },
  {
    id: 'uploadTime',
    header: 'Uploaded',
    width: 128,
    secondary: true,
    cell: ({ uploadTime }) => <RelativeTime time={uploadTime} />,
  },
];

export function BuildTable({ assetId }: { assetId: number }): ReactNode {
  const host = useHost();
  const view = useListView();
  // A row's key is its scan's id, so a choice on another page can still be compared.
  const [keys, setKeys] = useState(new Set<string>());
  const [adding, setAdding] = useState<ScanWithFiles>();
  const stateActions = useStateActions();
  const query = useGraphql(
    BuildsQuery,
    { assetId, page: view.page, numberElements: view.pageSize },
    { keepPrevious: true, poll: POLL_MS },
  );
  const { builds, pageInfo } = query.data?.builds ?? {};
  const [later, earlier, ...more] = [...keys]
    .map(Number)
    .filter(Number.isInteger)
    .sort((a, b) => b - a);
  const comparison = later && earlier && more.length === 0 && comparePath(later, earlier);
  const actionsOf = ({ scan, ...build }: Build): Action[] => [
    ...stateActions(build),
    {
      label: scan?.assetType === 'ios' ? 'Add SBOM' : 'Add mapping or SBOM',
      icon: <AttachRegular />,
      permission: 'WRITE',
      disabled: !scan || build.prunedTime !== null,
      run: () => setAdding(scan ?? undefined),
    },
  ];
  return (
    <Stack gap={10}>
      {builds?.length !== 0 && (
        <Row gap={12}>
          <Button
            icon={<ArrowSwapRegular />}
            disabled={!comparison}
            onClick={() => comparison && host.openLink(comparison)}
          >
            Compare
          </Button>
          <Muted>
            Tick two builds to compare them. Mark the ones that users have as released, and each ticket says
            where it is still live.
          </Muted>
        </Row>
      )}
      <DataTable
        label="Builds"
        columns={[...COLUMNS, actionsColumn(({ version, fileName }) => version ?? fileName, actionsOf)]}
        items={builds}
        count={pageInfo?.count}
        query={query}
        view={view}
        keyOf={({ id, scan }) => scan?.id ?? `build ${id}`}
        selection={{ keys, onChange: setKeys }}
        empty={
          <EmptyState title="No builds yet" icon={<PhoneRegular />}>
            Each file of this app that you scan is listed here, unless it is of a side branch.
          </EmptyState>
        }
      />
      {adding && <FilesDialog scan={adding} onClose={() => setAdding(undefined)} />}
    </Stack>
  );
}
