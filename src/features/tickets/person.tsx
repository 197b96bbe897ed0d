import { Avatar, makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Muted } from '@/ui/detail-frame';

const useStyles = makeStyles({
  person: {
    display: 'inline-flex',
    alignItems: 'center',
    gap: '6px',
    maxWidth: '100%',
    verticalAlign: 'middle',
  },
  name: { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
});

interface PersonProps {
  user: { displayName: string } | null;
  /** Shown when there is nobody. */
  fallback?: string;
}

export function Person({ user, fallback = 'Unassigned' }: PersonProps): ReactNode {
  const styles = useStyles();
  if (!user) return <Muted>{fallback}</Muted>;
  return (
    <span className={styles.person} title={user.displayName}>
      <Avatar aria-hidden size={20} color="colorful" name={user.displayName} />
      <span className={styles.name}>{user.displayName}</span>
    </span>
  );
}

/** For where a name has no room. */
export function Initials({ user }: Pick<PersonProps, 'user'>): ReactNode {
  return user && <Avatar size={20} color="colorful" name={user.displayName} title={user.displayName} />;
}
