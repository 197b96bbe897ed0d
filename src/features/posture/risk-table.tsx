import { makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { RISK_LOOKS, RiskChip } from '@/ui/chips/risk-chip';
import { Section } from '@/ui/detail-frame';
import { PHONE } from '@/ui/theme';
import { FigureLink } from './figure-link';
import { FigureTable } from './figure-table';
import { formatDays, formatShare } from './formats';
import { Measure } from './key-figures';
import type { RatingFigures } from './posture';

const useStyles = makeStyles({
  rating: {
    display: 'grid',
    gridTemplateColumns: '92px minmax(0, 1fr)',
    alignItems: 'center',
    [PHONE]: { display: 'block' },
  },
  bar: { height: '8px', borderRadius: '4px', [PHONE]: { display: 'none' } },
});

export function RiskTable({ ratings }: { ratings: readonly RatingFigures[] }): ReactNode {
  const styles = useStyles();
  const most = Math.max(1, ...ratings.map(({ open }) => open.count));
  return (
    <Section title="Risk by rating">
      <FigureTable
        label="Risk by rating"
        rows={ratings}
        secondary="Fixed"
        columns={{
          Rating: ({ riskRating, open }) => (
            <div className={styles.rating}>
              <RiskChip reverse risk={riskRating} />
              {riskRating && open.count > 0 && (
                <div
                  className={styles.bar}
                  style={{
                    width: `max(4px, ${(100 * open.count) / most}%)`,
                    background: RISK_LOOKS[riskRating].fill,
                  }}
                />
              )}
            </div>
          ),
          Open: ({ open }) => <FigureLink figure={open} />,
          Overdue: ({ overdue }) => <FigureLink alarming figure={overdue} />,
          Fixed: ({ fixed }) => <FigureLink figure={fixed} />,
          'Time to fix': ({ medianDaysToFix, fixed }) => (
            <Measure text={formatDays(medianDaysToFix)} path={fixed.path} />
          ),
          'Within SLO': ({ sloCompliance }) => formatShare(sloCompliance),
        }}
      />
    </Section>
  );
}
