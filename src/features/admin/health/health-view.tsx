import type { ReactNode } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { ALERTS_PATH } from '@/domain/server-alert';
import { LOW_DISK_BYTES } from '@/domain/server-health';
import { counted } from '@/domain/wording';
import { CardGrid } from '@/ui/card-grid';
import { Properties, Section, Stack } from '@/ui/detail-frame';
import { formatSize } from '@/ui/file-drop';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/states';
import { type Health, HealthQuery, type Run } from './health-query';
import { QueueTable, RunTable } from './health-tables';

const POLL_MS = 5000;

interface Trouble {
  type: 'error' | 'warning';
  text: string;
  to?: string;
}

function troublesOf({ serverHealth, productionAlerts, stuckScans }: Health, running: Run[]): Trouble[] {
  const { problem } = serverHealth.fileStore;
  const workers = running.filter(({ isWorker }) => isWorker);
  const [alerts, stuck] = [productionAlerts.pageInfo.count, stuckScans.pageInfo.count];
  const hosts = (runs: Run[]): string => [...new Set(runs.map(({ host }) => host))].join(', ');
  const cramped = hosts(running.filter(({ diskFree }) => diskFree < LOW_DISK_BYTES));
  const blind = hosts(workers.filter(({ chromiumPath }) => !chromiumPath));
  const troubles: (Trouble | false)[] = [
    workers.length === 0 && { type: 'error', text: 'No worker is running, so no scan or other job starts.' },
    problem !== null && { type: 'error', text: `Files cannot be stored. ${problem}` },
    cramped !== '' && { type: 'error', text: `The disk of ${cramped} has less than 1 GB free.` },
    alerts > 0 && { type: 'warning', text: `${counted(alerts, 'unacknowledged alert')}.`, to: ALERTS_PATH },
    stuck > 0 && { type: 'warning', text: `${counted(stuck, 'stuck scan')}.`, to: '/admin/fixit' },
    blind !== '' && {
      type: 'warning',
      text: `${blind} has no Chromium, so its web scans run no scripts. Install it, or set GLACIS_CHROMIUM.`,
    },
  ];
  return troubles.filter((trouble) => trouble !== false);
}

function Overview({ health }: { health: Health }): ReactNode {
  const { version, nodeVersion, database, fileStore, runs, queues, isBillingOn } = health.serverHealth;
  const running = runs.filter(({ state }) => state === 'RUNNING');
  const [fullest] = running.toSorted((a, b) => a.diskFree - b.diskFree);
  const troubles = troublesOf(health, running);
  return (
    <Stack>
      <Stack gap={8}>
        {troubles.length === 0 && <Notice type="success">No unacknowledged alert, and no stuck scan.</Notice>}
        {troubles.map(({ type, text, to }) => (
          <Notice key={text} type={type}>
            {to ? (
              <Link to={to} appearance="inline">
                {text}
              </Link>
            ) : (
              text
            )}
          </Notice>
        ))}
      </Stack>
      <CardGrid width={230}>
        <Section title="Glacis">
          <Properties
            values={{
              Version: version,
              'Node.js': nodeVersion,
              Workers: running.filter(({ isWorker }) => isWorker).length,
            }}
          />
        </Section>
        <Section title="Database">
          <Properties
            values={{
              Kind: `${database.isEmbedded ? 'Embedded' : 'PostgreSQL'} ${database.version}`,
              Size: formatSize(database.size),
              'Answers in': `${Math.max(1, Math.round(database.milliseconds))} ms`,
            }}
          />
        </Section>
        <Section title="Files">
          <Properties
            values={{
              Stored: `${counted(fileStore.count, 'file')}, ${formatSize(fileStore.size)}`,
              Free: fullest && `${formatSize(fullest.diskFree)} of ${formatSize(fullest.diskSize)}`,
              Folder: fileStore.folder,
            }}
          />
        </Section>
        <Section title="Billing">
          <span>
            {isBillingOn
              ? "On. Each organisation's plan decides its features."
              : 'Off. Every feature is unlocked.'}
          </span>
          <Link to="/admin/billing">Billing settings</Link>
        </Section>
      </CardGrid>
      <QueueTable queues={queues} />
      <RunTable runs={runs} />
    </Stack>
  );
}

export function HealthView(): ReactNode {
  const query = useGraphql(HealthQuery, {}, { poll: POLL_MS });
  return <Loaded query={query}>{(health) => <Overview health={health} />}</Loaded>;
}
