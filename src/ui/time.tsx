import { type ReactNode, useSyncExternalStore } from 'react';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const UNITS = [
  ['year', 365 * DAY],
  ['month', 30 * DAY],
  ['day', DAY],
  ['hour', 60 * MINUTE],
  ['minute', MINUTE],
] as const;

const relative = new Intl.RelativeTimeFormat('en');
const date = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });
const dateTime = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

export function formatDate(time: string | Date): string {
  return date.format(new Date(time));
}

export function formatDateTime(time: string | Date): string {
  return dateTime.format(new Date(time));
}

export function formatRelative(time: string | Date, now: number = Date.now()): string {
  const ahead = new Date(time).getTime() - now;
  const [unit, length] = UNITS.find(([, size]) => Math.abs(ahead) >= size) ?? [];
  return unit && length ? relative.format(Math.trunc(ahead / length), unit) : 'just now';
}

function everyHalfMinute(notify: () => void): () => void {
  const timer = setInterval(notify, MINUTE / 2);
  return () => clearInterval(timer);
}

/** "3 hours ago", kept current, with the exact time on hover. */
export function RelativeTime({ time }: { time: string | Date }): ReactNode {
  const text = useSyncExternalStore(everyHalfMinute, () => formatRelative(time));
  return (
    <time dateTime={new Date(time).toISOString()} title={formatDateTime(time)}>
      {text}
    </time>
  );
}
