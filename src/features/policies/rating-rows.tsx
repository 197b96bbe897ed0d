import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { TICKET_RATINGS } from '@/domain/remediation-policy';
import type { RiskRating } from '@/domain/risk';
import { RISK_LOOKS, RiskChip } from '@/ui/chips/risk-chip';
import { PHONE } from '@/ui/theme';

const useStyles = makeStyles({
  row: {
    display: 'grid',
    gridTemplateColumns: '120px minmax(0, 1fr)',
    alignItems: 'center',
    justifyItems: 'start',
    padding: '8px 0',
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    [PHONE]: { gridTemplateColumns: 'minmax(0, 1fr)', rowGap: '4px' },
  },
});

/** One control for each rating that gets tickets. */
export function RatingRows({
  children,
}: {
  children: (rating: RiskRating, label: string) => ReactNode;
}): ReactNode {
  const styles = useStyles();
  return (
    <div>
      {TICKET_RATINGS.map((rating) => (
        <div key={rating} className={styles.row}>
          <RiskChip risk={rating} />
          {children(rating, RISK_LOOKS[rating].label)}
        </div>
      ))}
    </div>
  );
}
