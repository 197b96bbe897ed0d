import { Button, makeStyles, Spinner, tokens } from '@fluentui/react-components';
import { ErrorCircleRegular, MailInboxRegular, SearchRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { messageOf } from '@/domain/errors';
import type { Action } from './action';
import { ActionButton } from './action-button';

const useStyles = makeStyles({
  state: { display: 'grid', justifyItems: 'center', gap: '8px', padding: '48px 16px', textAlign: 'center' },
  icon: {
    display: 'flex',
    padding: '10px',
    borderRadius: '50%',
    fontSize: '24px',
    color: tokens.colorBrandForeground2,
    backgroundColor: tokens.colorBrandBackground2,
  },
  title: { fontSize: '15px', fontWeight: tokens.fontWeightSemibold },
  text: {
    maxWidth: '440px',
    marginBottom: '4px',
    color: tokens.colorNeutralForeground3,
    overflowWrap: 'anywhere',
  },
});

interface EmptyStateProps {
  title: string;
  icon?: ReactNode;
  /** The one thing to do next. */
  action?: Action;
  children?: ReactNode;
}

export function EmptyState({
  title,
  icon = <MailInboxRegular />,
  action,
  children,
}: EmptyStateProps): ReactNode {
  const styles = useStyles();
  return (
    <div className={styles.state}>
      <span className={styles.icon}>{icon}</span>
      <div className={styles.title}>{title}</div>
      {children && <div className={styles.text}>{children}</div>}
      {action && <ActionButton action={{ primary: true, ...action }} />}
    </div>
  );
}

export function NoMatchState({ onClear }: { onClear: () => void }): ReactNode {
  return (
    <EmptyState
      title="Nothing matches these filters"
      icon={<SearchRegular />}
      action={{ label: 'Clear filters', primary: false, run: onClear }}
    />
  );
}

export function ErrorState({ error, onRetry }: { error: unknown; onRetry?: () => unknown }): ReactNode {
  const styles = useStyles();
  return (
    <div role="alert" className={styles.state}>
      <ErrorCircleRegular fontSize={32} color={tokens.colorPaletteRedForeground1} />
      <div className={styles.title}>This could not be loaded</div>
      <div className={styles.text}>{messageOf(error)}</div>
      {onRetry && <Button onClick={() => onRetry()}>Try again</Button>}
    </div>
  );
}

export function LoadingState({ label = 'Loading' }: { label?: string }): ReactNode {
  return (
    <div className={useStyles().state}>
      <Spinner size="small" delay={200} aria-label={label} />
    </div>
  );
}

/** The part of a react-query result that a screen needs. */
export interface Loadable<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => unknown;
}

interface LoadedProps<Data> {
  query: Loadable<Data>;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data once there is some, and keeps it through a refresh that fails. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <ErrorState error={query.error} onRetry={query.refetch} /> : <LoadingState />;
}
