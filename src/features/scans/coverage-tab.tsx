import { makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { EVERY_RULE, type Outcome } from '@/domain/coverage';
import { isGap, outcomeLabel } from '@/domain/coverage-summary';
import { MAIN_TRACK } from '@/domain/scan';
import { someOf } from '@/domain/scan-words';
import { Chip } from '@/ui/chips/chip';
import { Muted, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { EmptyState } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import type { Tone } from '@/ui/tones';
import { LocalTable } from '@/ui/table/local-table';
import { problemPath } from './paths';
import type { Scan } from './scans';

const TONES: Record<Outcome, Tone> = {
  found: 'orange',
  not_run: 'yellow',
  passed: 'green',
  not_applicable: 'grey',
};

const useStyles = makeStyles({
  wrapped: { padding: '8px 0', whiteSpace: 'normal', overflowWrap: 'anywhere' },
});

function explanation(source: string): string {
  if (source === MAIN_TRACK.source)
    return 'Only a check that ran can verify a fix, and only where it looked.';
  if (source === 'browser')
    return 'The checks ran on what one browser tab showed. They verify only the findings of other inspections.';
  return "An imported report verifies only its own tool's findings, on the targets that it lists.";
}

export function CoverageTab({ scan }: { scan: Scan }): ReactNode {
  const styles = useStyles();
  const severalAssets = scan.scannedAssets.pageInfo.count > 1;
  const columns: Column<Scan['coverageSummary'][number]>[] = [
    {
      id: 'check',
      header: 'Checked for',
      cell: ({ checkId, title, outcome }) => (
        <div className={styles.wrapped}>
          {outcome === 'found' && checkId !== EVERY_RULE ? (
            <Link to={problemPath(scan.id, checkId)}>{title}</Link>
          ) : (
            title
          )}
        </div>
      ),
    },
    {
      id: 'outcome',
      header: 'Outcome',
      width: 144,
      cell: (line) => (
        <Chip tone={isGap(line) ? TONES.not_run : TONES[line.outcome]}>{outcomeLabel(line)}</Chip>
      ),
    },
    {
      id: 'reason',
      header: severalAssets ? 'Where and why' : 'Why',
      cell: ({ reason, targets, targetCount }) => (
        <div className={styles.wrapped}>
          {severalAssets && <div>{someOf(targets, targetCount)}</div>}
          <Muted>{reason}</Muted>
        </div>
      ),
    },
  ];
  return (
    <Stack gap={10}>
      <Muted>{explanation(scan.source)}</Muted>
      <LocalTable
        label="Coverage"
        columns={columns}
        items={scan.coverageSummary}
        pageSize={100}
        empty={<EmptyState title="No checks are on record" />}
      />
    </Stack>
  );
}
