import type { ReactNode } from 'react';
import { EVERY_RULE, type Outcome } from '@/domain/coverage';
import { isGap, outcomeLabel } from '@/domain/coverage-summary';
import { someOf } from '@/domain/scan-words';
import { Chip } from '@/ui/chips/chip';
import { Muted } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';
import type { Tone } from '@/ui/tones';
import { useReportPaths } from './report-paths';
import type { Scan } from './scans';
import { Wrapped } from '@/ui/table/wrapped';

export type CoverageLine = Scan['coverageSummary'][number];

export const OUTCOME_TONES: Record<Outcome, Tone> = {
  found: 'orange',
  not_run: 'yellow',
  passed: 'green',
  not_applicable: 'grey',
};

export type CoveredScan = Pick<Scan, 'id' | 'assetType' | 'source' | 'coverageSummary'>;

export function hasSeveralAssets({ coverageSummary }: CoveredScan): boolean {
  return new Set(coverageSummary.flatMap(({ targets }) => targets)).size > 1;
}

interface CoverageTableProps {
  scan: CoveredScan;
  label: string;
  lines: CoverageLine[];
  empty?: ReactNode;
}

export function CoverageTable({ scan, label, lines, empty }: CoverageTableProps): ReactNode {
  const paths = useReportPaths(scan.id);
  const severalAssets = hasSeveralAssets(scan);
  const columns: Column<CoverageLine>[] = [
    {
      id: 'check',
      header: 'Checked for',
      cell: ({ checkId, title, outcome }) => (
        <Wrapped>
          {outcome === 'found' && checkId !== EVERY_RULE ? (
            <Link to={paths.problem(checkId)}>{title}</Link>
          ) : (
            title
          )}
        </Wrapped>
      ),
    },
    {
      id: 'outcome',
      header: 'Outcome',
      width: 144,
      cell: (line) => (
        <Chip tone={OUTCOME_TONES[isGap(line) ? 'not_run' : line.outcome]}>{outcomeLabel(line)}</Chip>
      ),
    },
    {
      id: 'reason',
      header: severalAssets ? 'Where and why' : 'Why',
      cell: ({ reason, targets, targetCount }) => (
        <Wrapped>
          {severalAssets && <div>{someOf(targets, targetCount)}</div>}
          <Muted>{reason}</Muted>
        </Wrapped>
      ),
    },
  ];
  return <LocalTable label={label} columns={columns} items={lines} pageSize={100} empty={empty} />;
}
