import { ShieldCheckmarkRegular } from '@fluentui/react-icons';
import type { ResultOf, VariablesOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { choicesOf, type Filter, FREE_TEXT, valuesOf } from '@/domain/filter';
import { formatEpss, threatPath } from '@/domain/threat';
import { Chip } from '@/ui/chips/chip';
import { RiskChip } from '@/ui/chips/risk-chip';
import { ExploitedChip, PossibleChip } from '@/ui/chips/threat-chips';
import { Muted, Row, Stack } from '@/ui/detail-frame';
import { EmptyState } from '@/ui/states';
import type { Column, ListView } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { RelativeTime } from '@/ui/time';
import { FeedGaps, useCoverage } from './feed-ages';
import { THREAT_RISKS } from './threat-search';

const POLL_MS = 30_000;

const ThreatsQuery = graphql(`
  query Threats(
    $page: Int
    $rows: Int
    $searches: [String!]
    $exploited: Boolean
    $ransomware: Boolean
    $certain: Boolean
    $minEpss: Float
    $riskRatings: [RiskRating!]
    $assetId: Int
    $assetKinds: [AssetKind!]
    $ownerIds: [Int!]
  ) {
    threats(
      page: $page
      numberElements: $rows
      searches: $searches
      exploited: $exploited
      ransomware: $ransomware
      certain: $certain
      minEpss: $minEpss
      riskRatings: $riskRatings
      assetId: $assetId
      assetKinds: $assetKinds
      ownerIds: $ownerIds
    ) {
      pageInfo {
        count
      }
      threats {
        id
        title
        subjects
        riskRating
        isExploited
        isCertain
        targetedByRansomware
        epssScore
        assetCount
        possibleAssetCount
        firstMatchTime
      }
    }
  }
`);

type Threat = ResultOf<typeof ThreatsQuery>['threats']['threats'][number];
type Variables = VariablesOf<typeof ThreatsQuery>;

function AssetCount({ threat: { assetCount, possibleAssetCount } }: { threat: Threat }): ReactNode {
  return (
    <>
      {assetCount > 0 && assetCount.toLocaleString('en')}
      {possibleAssetCount > 0 && (
        <Muted>
          {assetCount > 0 && ' + '}
          {possibleAssetCount.toLocaleString('en')} possible
        </Muted>
      )}
    </>
  );
}

const COLUMNS: readonly Column<Threat>[] = [
  { id: 'id', header: 'Threat', width: 176, cell: ({ id }) => id },
  {
    id: 'title',
    header: 'Title',
    secondary: true,
    cell: ({ title }) => title && <span title={title}>{title}</span>,
  },
  {
    id: 'subject',
    header: 'Found in',
    width: 150,
    secondary: true,
    cell: ({ subjects }) => <span title={subjects.join(', ')}>{subjects.join(', ')}</span>,
  },
  {
    id: 'use',
    header: 'Exploitation',
    width: 204,
    cell: ({ isExploited, targetedByRansomware }) => (
      <Row gap={4}>
        {isExploited && <ExploitedChip />}
        {targetedByRansomware && <Chip tone="purple">Ransomware</Chip>}
      </Row>
    ),
  },
  {
    id: 'epss',
    header: 'EPSS',
    width: 76,
    align: 'end',
    secondary: true,
    cell: ({ epssScore }) => (epssScore === null ? <Muted>None</Muted> : formatEpss(epssScore)),
  },
  {
    id: 'risk',
    header: 'Risk',
    width: 104,
    secondary: true,
    cell: ({ riskRating }) => riskRating && <RiskChip reverse risk={riskRating} />,
  },
];

const LIST_COLUMNS: readonly Column<Threat>[] = [
  ...COLUMNS,
  {
    id: 'assets',
    header: 'Assets',
    width: 130,
    secondary: true,
    cell: (threat) => <AssetCount threat={threat} />,
  },
  {
    id: 'since',
    header: 'First matched',
    width: 130,
    optional: true,
    cell: ({ firstMatchTime }) => <RelativeTime time={firstMatchTime} />,
  },
];

const ASSET_COLUMNS: readonly Column<Threat>[] = [
  ...COLUMNS,
  {
    id: 'match',
    header: 'Match',
    width: 100,
    secondary: true,
    cell: ({ isCertain }) => (isCertain ? 'Affected' : <PossibleChip />),
  },
];

interface TableProps {
  variables: Variables;
  view: ListView;
  onClearFilters?: () => void;
}

function Table({ variables, view, onClearFilters }: TableProps): ReactNode {
  const paging = { page: view.page, rows: view.pageSize };
  const query = useGraphql(ThreatsQuery, { ...variables, ...paging }, { keepPrevious: true, poll: POLL_MS });
  const isWhole = useCoverage().data?.threatCoverage.gaps.length === 0;
  const isOfAsset = variables.assetId != null;
  return (
    <DataTable
      label={isOfAsset ? 'Threats to this asset' : 'Threats'}
      columns={isOfAsset ? ASSET_COLUMNS : LIST_COLUMNS}
      items={query.data?.threats.threats}
      count={query.data?.threats.pageInfo.count}
      query={query}
      view={view}
      keyOf={({ id }) => id}
      linkOf={({ id }) => threatPath(id)}
      chooseColumns={!isOfAsset}
      onClearFilters={onClearFilters}
      empty={
        <EmptyState title={isWhole ? 'No known threat' : 'No match so far'} icon={<ShieldCheckmarkRegular />}>
          {isWhole ? 'No advisory' : 'No advisory that the server has'} matches a version that scans have
          seen. Software that was not scanned, or that hides its version, cannot be matched.
        </EmptyState>
      }
    />
  );
}

function variablesOf(filters: readonly Filter[]): Variables {
  const flag = (name: string): true | undefined => valuesOf(filters, name).length > 0 || undefined;
  const [percent] = valuesOf(filters, 'epss');
  const [on] = choicesOf(filters, 'on', ['apps', 'hosts']);
  return {
    searches: valuesOf(filters, FREE_TEXT),
    exploited: flag('exploited'),
    ransomware: flag('ransomware'),
    certain: flag('certain'),
    minEpss: percent ? Math.min(Number(percent) / 100, 1) : undefined,
    riskRatings: choicesOf(filters, 'risk', THREAT_RISKS),
    assetKinds: on && (on === 'apps' ? ['android', 'ios'] : ['domain', 'ipv4', 'ipv6']),
    ownerIds: valuesOf(filters, 'ownerId').map(Number),
  };
}

export function ThreatTable({
  filters,
  ...rest
}: Omit<TableProps, 'variables'> & { filters: readonly Filter[] }): ReactNode {
  return <Table variables={variablesOf(filters)} {...rest} />;
}

export function AssetThreats({ assetId }: { assetId: number }): ReactNode {
  return (
    <Stack>
      <FeedGaps />
      <Table variables={{ assetId }} view={useListView()} />
    </Stack>
  );
}

const CountsQuery = graphql(`
  query AssetThreatCounts($assetId: Int!) {
    all: threats(assetId: $assetId, numberElements: 1) {
      pageInfo {
        count
      }
    }
    exploited: threats(assetId: $assetId, exploited: true, certain: true, numberElements: 1) {
      pageInfo {
        count
      }
    }
  }
`);

/** For the header of an asset's page. */
export function useAssetThreats(assetId: number, enabled: boolean): { count: number; isExploited: boolean } {
  const { data } = useGraphql(CountsQuery, { assetId }, { enabled });
  return { count: data?.all.pageInfo.count ?? 0, isExploited: Boolean(data?.exploited.pageInfo.count) };
}
