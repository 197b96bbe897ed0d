import { Field, ProgressBar } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { counted } from '@/domain/wording';
import { Muted, Properties, Section } from '@/ui/detail-frame';
import { formatSize } from '@/ui/file-drop';
import type { ScannerRow } from './queries';

const NEARLY_FULL = 0.9;

function Gauge({ label, share, words }: { label: string; share: number; words: string }): ReactNode {
  return (
    <Field label={label} hint={words}>
      <ProgressBar value={share} thickness="large" color={share > NEARLY_FULL ? 'warning' : 'brand'} />
    </Field>
  );
}

function Space({ label, free, all }: { label: string; free: number; all: number }): ReactNode {
  return (
    all > 0 && (
      <Gauge label={label} share={1 - free / all} words={`${formatSize(free)} free of ${formatSize(all)}`} />
    )
  );
}

export function MachineSection({ scanner: { health, state } }: { scanner: ScannerRow }): ReactNode {
  if (!health) return null;
  const { cpuCount, cpuPercent, allowedRanges, devices } = health;
  const isHeard = state === 'ONLINE' || state === 'WRONG_VERSION';
  return (
    <Section title="Machine" controls={!isHeard && <Muted>As last reported</Muted>}>
      <Properties
        values={{
          Host: `${health.host} (${health.platform})`,
          'Allowed ranges': allowedRanges.join(', ') || 'None: public addresses only',
          'DNS server': health.dnsServer ?? "The system's",
          Chromium: health.hasChromium ? 'Installed' : 'Missing, so crawls run no scripts',
          'Android devices': devices.join('; ') || 'None',
          'Scans at once': health.maxScans,
        }}
      />
      <Gauge label="CPU" share={cpuPercent / 100} words={`${cpuPercent}% of ${counted(cpuCount, 'core')}`} />
      <Space label="Memory" free={health.freeMemoryBytes} all={health.memoryBytes} />
      <Space label="Disk" free={health.freeDiskBytes} all={health.diskBytes} />
    </Section>
  );
}
