import type { ReactNode } from 'react';
import { assetPath } from '@/domain/asset';
import { PlatformIcon } from '@/ui/chips/platform-chip';
import { ProgressBadge } from '@/ui/chips/progress-badge';
import { Muted, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { RelativeTime } from '@/ui/time';
import { useLineStyles } from './line-styles';
import type { TicketProps } from './ticket-query';

export function LinkedAssets({ ticket: { assets, assetCount } }: TicketProps): ReactNode {
  const styles = useLineStyles();
  if (assets.length === 0) return null;
  return (
    <Section title="Assets">
      <ul className={styles.list}>
        {assets.map(({ id, key, kind }) => (
          <li key={id} className={styles.line}>
            <PlatformIcon platform={kind} />
            <Link to={assetPath({ id })} className={styles.main}>
              {key}
            </Link>
          </li>
        ))}
      </ul>
      {assetCount > assets.length && (
        <Muted>and {assetCount - assets.length} more, named in the findings</Muted>
      )}
    </Section>
  );
}

export function LinkedScans({ ticket: { scans } }: TicketProps): ReactNode {
  const styles = useLineStyles();
  if (scans.length === 0) return null;
  return (
    <Section title="Scans">
      <ul className={styles.list}>
        {scans.map(({ id, title, version, progress, createdTime }) => (
          <li key={id} className={styles.line}>
            <span className={styles.main}>
              <Link to={`/scan/${id}`}>{title}</Link>
              <div className={styles.small}>
                {version && `Version ${version} · `}
                <RelativeTime time={createdTime} />
              </div>
            </span>
            <ProgressBadge progress={progress} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
