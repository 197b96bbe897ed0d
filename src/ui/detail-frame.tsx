import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { Fragment, type ReactNode } from 'react';
import { NARROW } from './theme';

const useStyles = makeStyles({
  frame: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) 320px',
    alignItems: 'start',
    gap: '16px',
    [NARROW]: { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
  part: { [NARROW]: { display: 'contents', '& > [role=status]': { order: -2 } } },
  leading: { [NARROW]: { '& > :first-child': { order: -1 } } },
  stack: { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', alignContent: 'start' },
  row: { display: 'flex', flexWrap: 'wrap', alignItems: 'center' },
  card: {
    padding: '16px',
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground1,
  },
  heading: { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '4px 8px' },
  title: { flex: '1 1 120px', margin: 0, fontSize: '14px', fontWeight: tokens.fontWeightSemibold },
  properties: {
    display: 'grid',
    gridTemplateColumns: 'fit-content(45%) minmax(0, 1fr)',
    alignItems: 'baseline',
    gap: '8px 20px',
    margin: 0,
    '& > dt': { color: tokens.colorNeutralForeground3 },
    '& > dd': { margin: 0, overflowWrap: 'anywhere' },
  },
  muted: { color: tokens.colorNeutralForeground3 },
});

interface GroupProps {
  /** In pixels. */
  gap?: number;
  className?: string;
  children: ReactNode;
}

export function Stack({ gap = 16, className, children }: GroupProps): ReactNode {
  return (
    <div className={mergeClasses(useStyles().stack, className)} style={{ gap }}>
      {children}
    </div>
  );
}

export function Row({ gap = 8, className, children }: GroupProps): ReactNode {
  return (
    <div className={mergeClasses(useStyles().row, className)} style={{ gap }}>
      {children}
    </div>
  );
}

export function Muted({ children }: { children: ReactNode }): ReactNode {
  return <span className={useStyles().muted}>{children}</span>;
}

interface DetailFrameProps {
  aside: ReactNode;
  /** The aside's first card is where the work is done, so on a narrow screen it follows the notices. */
  asideLeads?: boolean;
  children: ReactNode;
}

/** The story of a record, with its properties beside it, or below it on a narrow screen. */
export function DetailFrame({ aside, asideLeads, children }: DetailFrameProps): ReactNode {
  const styles = useStyles();
  return (
    <div className={styles.frame}>
      <Stack className={mergeClasses(asideLeads && styles.part)}>{children}</Stack>
      <Stack className={mergeClasses(asideLeads && styles.part, asideLeads && styles.leading)}>{aside}</Stack>
    </div>
  );
}

interface SectionProps {
  title?: string;
  /** Shown opposite the title. */
  controls?: ReactNode;
  /** Without the card, for content that has its own, such as a table. */
  bare?: boolean;
  children: ReactNode;
}

export function Section({ title, controls, bare, children }: SectionProps): ReactNode {
  const styles = useStyles();
  return (
    <section
      aria-label={title}
      className={mergeClasses(styles.stack, !bare && styles.card)}
      style={{ gap: 12 }}
    >
      {title && (
        <div className={styles.heading}>
          <h2 className={styles.title}>{title}</h2>
          {controls}
        </div>
      )}
      {children}
    </section>
  );
}

/** Labelled values in the order given. One with nothing to show is left out. */
export function Properties({ values }: { values: Record<string, ReactNode> }): ReactNode {
  const shown = Object.entries(values).filter(([, value]) => value || value === 0);
  return (
    <dl className={useStyles().properties}>
      {shown.map(([label, value]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
