import type { ReactNode } from 'react';
import { Muted, Section, Stack } from '@/ui/detail-frame';

const localTime = new Intl.DateTimeFormat('en', {
  weekday: 'short',
  year: 'numeric',
  month: 'short',
  day: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
});

const SOON_MS = 60_000;

const describeTime = (time: Date): string =>
  time.getTime() - Date.now() < SOON_MS ? 'Now' : localTime.format(time);

export function NextRuns({
  description,
  nextRuns,
}: {
  description: string;
  nextRuns: readonly string[];
}): ReactNode {
  return (
    <Section title="Next runs">
      <div>{description}</div>
      <Stack gap={4}>
        {nextRuns.map((time) => (
          <time key={time} dateTime={time}>
            {describeTime(new Date(time))}
          </time>
        ))}
      </Stack>
      <Muted>
        {nextRuns.length > 0
          ? `Shown in your time zone, ${localTime.resolvedOptions().timeZone}.`
          : 'None while it is paused.'}
      </Muted>
    </Section>
  );
}
