import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Section } from '@/ui/detail-frame';
import { FigureLink } from './figure-link';
import type { Figure, Standing } from './posture';

const useStyles = makeStyles({
  list: { margin: 0, padding: 0, listStyleType: 'none', fontVariantNumeric: 'tabular-nums' },
  line: {
    display: 'flex',
    alignItems: 'baseline',
    gap: '12px',
    padding: '9px 0',
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  name: { flexGrow: 1 },
  part: { fontSize: tokens.fontSizeBase200, '& a': { fontWeight: 400 } },
  count: { minWidth: '24px', textAlign: 'end' },
});

interface ChangeProps {
  name: string;
  figure: Figure;
  alarming?: boolean;
  /** A notable part of it. */
  children?: ReactNode;
}

function Change({ name, children, ...figure }: ChangeProps): ReactNode {
  const styles = useStyles();
  return (
    <li className={styles.line}>
      <span className={styles.name}>{name}</span>
      <span className={styles.part}>{children}</span>
      <span className={styles.count}>
        <FigureLink {...figure} />
      </span>
    </li>
  );
}

function part(figure: Figure, words: string, alarming?: boolean): ReactNode {
  return (
    figure.count > 0 && (
      <FigureLink figure={figure} alarming={alarming}>
        {words}
      </FigureLink>
    )
  );
}

export function ThisWeek({ week }: { week: Standing['thisWeek'] }): ReactNode {
  return (
    <Section title="The last 7 days">
      <ul className={useStyles().list}>
        <Change name="New tickets" figure={week.opened}>
          {part(week.openedCriticalOrHigh, 'critical or high', true)}
        </Change>
        <Change name="Fixed" figure={week.fixed}>
          {part(week.verified, 'verified')}
        </Change>
        <Change name="Reopened" figure={week.reopened} alarming />
        <Change name="Became overdue" figure={week.becameOverdue} alarming />
        <Change name="Dismissed" figure={week.dismissed} />
        <Change name="Scans" figure={week.scans}>
          {part(week.failedScans, 'failed', true)}
        </Change>
      </ul>
    </Section>
  );
}
