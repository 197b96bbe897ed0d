import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Link } from '@/ui/link';
import { PHONE } from '@/ui/theme';
import { FigureLink } from './figure-link';
import { formatDays, formatShare, NO_VALUE } from './formats';
import type { Standing } from './posture';

const useStyles = makeStyles({
  tiles: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(160px, 1fr))',
    gap: '16px',
    [PHONE]: { '& > :last-child': { gridColumn: '1 / -1' } },
    '@media print': { gridTemplateColumns: 'repeat(5, minmax(0, 1fr))', gap: '8px' },
  },
  tile: {
    display: 'grid',
    alignContent: 'start',
    justifyItems: 'start',
    gap: '4px',
    padding: '14px 16px',
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground1,
    '@media print': { padding: '10px' },
  },
  name: {
    margin: 0,
    fontSize: 'inherit',
    fontWeight: tokens.fontWeightMedium,
    color: tokens.colorNeutralForeground3,
  },
  value: {
    fontSize: '28px',
    lineHeight: '36px',
    fontWeight: tokens.fontWeightSemibold,
    letterSpacing: '-0.02em',
  },
  notes: {
    display: 'grid',
    justifyItems: 'start',
    fontSize: tokens.fontSizeBase200,
    '& a': { fontWeight: 400 },
  },
});

function Tile({ name, value, children }: { name: string; value: ReactNode; children: ReactNode }): ReactNode {
  const styles = useStyles();
  return (
    <section aria-label={name} className={styles.tile}>
      <h2 className={styles.name}>{name}</h2>
      <div className={styles.value}>{value}</div>
      <div className={styles.notes}>{children}</div>
    </section>
  );
}

export function Measure({ text, path }: { text: string; path: string }): ReactNode {
  if (text === NO_VALUE) return text;
  return (
    <Link to={path} appearance="plain">
      {text}
    </Link>
  );
}

export function KeyFigures({ remediation }: Pick<Standing, 'remediation'>): ReactNode {
  const { all, exceptions, reopened, reopenRate } = remediation;
  return (
    <div className={useStyles().tiles}>
      <Tile name="Open now" value={<FigureLink figure={all.open} />}>
        <FigureLink figure={all.unassigned}>unassigned</FigureLink>
        <FigureLink figure={exceptions}>more under exception</FigureLink>
      </Tile>
      <Tile name="Overdue now" value={<FigureLink alarming figure={all.overdue} />}>
        <FigureLink figure={all.dueSoon}>due within 7 days</FigureLink>
      </Tile>
      <Tile name="SLO compliance" value={formatShare(all.sloCompliance)}>
        <FigureLink figure={all.openWithinSlo}>open and in time</FigureLink>
        <span>
          <FigureLink figure={all.fixedOnTime}>fixed in time</FigureLink>,{' '}
          <FigureLink figure={all.fixedLate}>late</FigureLink>
        </span>
      </Tile>
      <Tile
        name="Median time to fix"
        value={<Measure text={formatDays(all.medianDaysToFix)} path={all.fixed.path} />}
      >
        <FigureLink figure={all.fixed}>fixed in the period</FigureLink>
      </Tile>
      <Tile name="Reopen rate" value={<Measure text={formatShare(reopenRate)} path={reopened.path} />}>
        <FigureLink figure={reopened}>reopened in the period</FigureLink>
      </Tile>
    </div>
  );
}
