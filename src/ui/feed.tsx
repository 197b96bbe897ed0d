import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { Link } from './link';

const useStyles = makeStyles({
  feed: { margin: 0, padding: 0, listStyleType: 'none' },
  item: {
    display: 'flex',
    alignItems: 'flex-start',
    gap: '10px',
    padding: '12px 0',
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  icon: { display: 'flex', flexShrink: 0, paddingTop: '1px', fontSize: '18px' },
  words: { display: 'grid', gap: '4px', flexGrow: 1, minWidth: 0, overflowWrap: 'anywhere' },
  detail: {
    display: 'grid',
    gap: '4px',
    fontSize: tokens.fontSizeBase200,
    color: tokens.colorNeutralForeground3,
  },
});

export function Feed({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul aria-label={label} className={useStyles().feed}>
      {children}
    </ul>
  );
}

interface FeedItemProps {
  icon: ReactNode;
  text: string;
  path?: string | null;
  dismiss: { label: string; run: () => void };
  /** The small print. */
  children: ReactNode;
}

export function FeedItem({ icon, text, path, dismiss, children }: FeedItemProps): ReactNode {
  const styles = useStyles();
  return (
    <li className={styles.item}>
      <span className={styles.icon}>{icon}</span>
      <div className={styles.words}>
        {path ? (
          <Link to={path} appearance="plain">
            {text}
          </Link>
        ) : (
          text
        )}
        <div className={styles.detail}>{children}</div>
      </div>
      <Button
        appearance="subtle"
        size="small"
        icon={<DismissRegular />}
        aria-label={dismiss.label}
        title={dismiss.label}
        onClick={dismiss.run}
      />
    </li>
  );
}
