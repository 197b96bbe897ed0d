import { makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { RISK_LOOKS } from '@/ui/chips/risk-chip';
import type { ScanRow } from './scans';

const useStyles = makeStyles({
  bar: {
    display: 'flex',
    flexGrow: 1,
    gap: '2px',
    height: '6px',
    '& > *': { minWidth: '4px', borderRadius: '3px' },
  },
});

export function RiskBar({ counts }: { counts: ScanRow['riskCounts'] }): ReactNode {
  const label = counts.map(({ riskRating, count }) => `${count} ${RISK_LOOKS[riskRating].label}`).join(', ');
  const styles = useStyles();
  if (counts.length === 0) return null;
  return (
    <span role="img" aria-label={label} title={label} className={styles.bar}>
      {counts.map(({ riskRating, count }) => (
        <span key={riskRating} style={{ flexGrow: count, backgroundColor: RISK_LOOKS[riskRating].fill }} />
      ))}
    </span>
  );
}

export function totalOf(counts: readonly { count: number }[]): number {
  return counts.reduce((sum, { count }) => sum + count, 0);
}
