import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Link } from '@/ui/link';

const useStyles = makeStyles({
  title: { margin: '0 0 6px', fontSize: '13px', fontWeight: tokens.fontWeightSemibold },
  list: { margin: 0, padding: 0, listStyleType: 'none' },
  entry: { display: 'block', padding: '3px 0', lineHeight: '18px' },
  current: { fontWeight: tokens.fontWeightSemibold },
});

interface LinkListProps {
  title: string;
  links: readonly { label: string; to: string }[];
  /** The address of the page that is open. */
  current?: string;
}

export function LinkList({ title, links, current }: LinkListProps): ReactNode {
  const styles = useStyles();
  return (
    <nav aria-label={title}>
      <div className={styles.title}>{title}</div>
      <ul className={styles.list}>
        {links.map(({ label, to }) => (
          <li key={to} className={styles.entry}>
            {to === current ? (
              <span aria-current="page" className={styles.current}>
                {label}
              </span>
            ) : (
              <Link to={to}>{label}</Link>
            )}
          </li>
        ))}
      </ul>
    </nav>
  );
}
