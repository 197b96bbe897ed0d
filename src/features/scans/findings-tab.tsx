import { SearchBox, Select, Switch } from '@fluentui/react-components';
import { ShieldCheckmarkRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { RISK_RATINGS, type RiskRating } from '@/domain/risk';
import { RISK_LOOKS, RiskChip } from '@/ui/chips/risk-chip';
import { Row, Stack } from '@/ui/detail-frame';
import { EmptyState, NoMatchState } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { FINDING_COLUMNS } from './finding-columns';
import { FindingRowFields } from './findings';
import { LocalTable } from '@/ui/table/local-table';
import { findingPath, problemPath } from './paths';
import type { Scan } from './scans';

const FindingRowsQuery = graphql(
  `
    query ScanFindingRows(
      $scanId: Int!
      $riskRatings: [RiskRating!]
      $searches: [String!]
      $page: Int
      $numberElements: Int
    ) {
      vulnerabilities(
        scanId: $scanId
        riskRatings: $riskRatings
        searches: $searches
        page: $page
        numberElements: $numberElements
      ) {
        pageInfo {
          count
        }
        vulnerabilities {
          ...FindingRowFields
        }
      }
    }
  `,
  [FindingRowFields],
);

const GROUP_COLUMNS: Column<Scan['vulnerabilityGroups'][number]>[] = [
  { id: 'title', header: 'Problem', cell: ({ title }) => <span title={title}>{title}</span> },
  { id: 'risk', header: 'Risk', width: 110, cell: ({ riskRating }) => <RiskChip risk={riskRating} /> },
  { id: 'count', header: 'Places', width: 72, align: 'end', cell: ({ count }) => count.toLocaleString('en') },
];

interface ListProps {
  scan: Scan;
  text: string;
  risk: RiskRating | undefined;
  onClear: () => void;
}

function Problems({ scan, text, risk, onClear }: ListProps): ReactNode {
  const groups = scan.vulnerabilityGroups.filter(
    ({ title, riskRating }) =>
      title.toLowerCase().includes(text.toLowerCase()) && (!risk || riskRating === risk),
  );
  return (
    <LocalTable
      label="Findings"
      columns={GROUP_COLUMNS}
      items={groups}
      linkOf={({ knowledgeBaseId, riskRating }) => problemPath(scan.id, knowledgeBaseId, riskRating)}
      empty={<NoMatchState onClear={onClear} />}
    />
  );
}

function EveryFinding({ scan, text, risk, onClear }: ListProps): ReactNode {
  const view = useListView(undefined, 25);
  const query = useGraphql(
    FindingRowsQuery,
    {
      scanId: scan.id,
      riskRatings: risk && [risk],
      searches: [text],
      page: view.page,
      numberElements: view.pageSize,
    },
    { keepPrevious: true },
  );
  return (
    <DataTable
      label="Findings"
      columns={FINDING_COLUMNS}
      items={query.data?.vulnerabilities.vulnerabilities}
      count={query.data?.vulnerabilities.pageInfo.count}
      query={query}
      view={view}
      keyOf={({ id }) => id}
      linkOf={({ id }) => findingPath(scan.id, id)}
      empty={<NoMatchState onClear={onClear} />}
    />
  );
}

export function FindingsTab({ scan }: { scan: Scan }): ReactNode {
  const [text, setText] = useState('');
  const [risk, setRisk] = useState<RiskRating>();
  const [grouped, setGrouped] = useState(true);
  if (scan.riskCounts.length === 0) {
    return (
      <EmptyState title="No findings" icon={<ShieldCheckmarkRegular />}>
        The checks that ran found nothing. Coverage lists what ran and what did not.
      </EmptyState>
    );
  }
  const List = grouped ? Problems : EveryFinding;
  const clear = (): void => {
    setText('');
    setRisk(undefined);
  };
  return (
    <Stack gap={10}>
      <Row>
        <SearchBox
          aria-label="Filter findings"
          placeholder="Filter findings"
          value={text}
          onChange={(_event, { value }) => setText(value)}
        />
        <Select
          aria-label="Risk"
          value={risk ?? ''}
          onChange={(_event, { value }) => setRisk(RISK_RATINGS.find((rating) => rating === value))}
        >
          <option value="">Any risk</option>
          {scan.riskCounts.map(({ riskRating }) => (
            <option key={riskRating} value={riskRating}>
              {RISK_LOOKS[riskRating].label}
            </option>
          ))}
        </Select>
        <Switch label="Group by problem" checked={grouped} onChange={() => setGrouped(!grouped)} />
      </Row>
      <List key={`${risk} ${text}`} scan={scan} text={text.trim()} risk={risk} onClear={clear} />
    </Stack>
  );
}
