import { Refusal } from '@/domain/errors';
import { resolveDay } from '@/domain/filter';
import { daysAfter } from '@/domain/remediation-policy';
import { DAY_MS, dayOf } from '@/domain/time-zone';

export const STEPS = ['DAY', 'WEEK', 'MONTH'] as const;
export type Step = (typeof STEPS)[number];

const DEFAULT_FROM = '90d';
const MAX_DAYS = 1830;

/** Whole days in UTC, written as the search box takes them. `end` is the first day that is not included. */
export interface Span {
  start: string;
  end: string;
}

export interface Period extends Span {
  step: Step;
  /** The steps of a trend, which cover the period exactly. */
  spans: Span[];
}

export const timeOf = (day: string): string => `${day}T00:00:00Z`;

export function shifted(day: string, days: number): string {
  return dayOf(daysAfter(new Date(day), days));
}

export function today(): string {
  return dayOf(new Date());
}

/** Weeks start on Monday. */
function nextStart(day: string, step: Step): string {
  const date = new Date(day);
  if (step === 'DAY') return shifted(day, 1);
  if (step === 'WEEK') return shifted(day, 7 - ((date.getUTCDay() + 6) % 7));
  return dayOf(new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1)));
}

function readDay(what: string, typed: string): string {
  const day = resolveDay(typed.trim(), new Date());
  if (!day)
    throw new Refusal(
      `${what} takes a date such as 2024-04-24, or a time ago such as 30d, 1w, 2month or 1y.`,
    );
  return day;
}

/** Both days are included. A period that runs into the future ends today. */
export function periodOf(from?: string | null, to?: string | null): Period {
  const start = readDay('The start', from ?? DEFAULT_FROM);
  const last = to ? readDay('The end', to) : today();
  const end = shifted(last < today() ? last : today(), 1);
  const days = (Date.parse(end) - Date.parse(start)) / DAY_MS;
  if (days < 1) throw new Refusal('The period must start before its end, and not in the future.');
  if (days > MAX_DAYS) throw new Refusal('A period may be at most five years long.');
  const step = days <= 32 ? 'DAY' : days <= 190 ? 'WEEK' : 'MONTH';
  const spans: Span[] = [];
  for (let day = start; day < end; day = nextStart(day, step)) {
    const next = nextStart(day, step);
    spans.push({ start: day, end: next < end ? next : end });
  }
  return { start, end, step, spans };
}
