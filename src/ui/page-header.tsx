import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { ChevronRightRegular } from '@fluentui/react-icons';
import { Fragment, type ReactNode } from 'react';
import { type Action, useOffer } from './action';
import { ActionButton } from './action-button';
import { ActionMenu } from './action-menu';
import { Link } from './link';

const useStyles = makeStyles({
  header: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'flex-end',
    gap: '12px 24px',
    marginBottom: '16px',
  },
  words: { flex: '1 1 280px', minWidth: 0, display: 'grid', gap: '4px', overflowWrap: 'anywhere' },
  line: { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '6px 8px' },
  title: {
    margin: '0 4px 0 0',
    fontSize: '20px',
    lineHeight: '32px',
    fontWeight: 600,
    letterSpacing: '-0.015em',
  },
  quiet: { color: tokens.colorNeutralForeground3 },
});

interface PageHeaderProps {
  /** Also names the browser tab. */
  title: string;
  description?: ReactNode;
  /** The pages above this one. */
  trail?: readonly { label: string; to: string }[];
  /** Shown beside the title. */
  chips?: ReactNode;
  /** Shown as buttons, bound to their keys, and offered in the command bar. */
  actions?: readonly Action[];
  /** Other controls, before the buttons. */
  children?: ReactNode;
}

export function PageHeader({
  title,
  description,
  trail,
  chips,
  actions = [],
  children,
}: PageHeaderProps): ReactNode {
  const styles = useStyles();
  useOffer(actions);
  return (
    <div className={styles.header}>
      <title>{`${title} · Glacis`}</title>
      <div className={styles.words}>
        {trail && (
          <nav aria-label="Breadcrumb" className={styles.line}>
            {trail.map(({ label, to }) => (
              <Fragment key={to}>
                <Link to={to}>{label}</Link>
                <ChevronRightRegular className={styles.quiet} />
              </Fragment>
            ))}
          </nav>
        )}
        <div className={styles.line}>
          <h1 className={styles.title}>{title}</h1>
          {chips}
        </div>
        {description && <div className={styles.quiet}>{description}</div>}
      </div>
      <div className={mergeClasses('screen-only', styles.line)}>
        {children}
        {actions
          .filter(({ rare }) => !rare)
          .map((action) => (
            <ActionButton key={action.label} action={action} />
          ))}
        <ActionMenu label="More actions" actions={actions.filter(({ rare }) => rare)} />
      </div>
    </div>
  );
}
