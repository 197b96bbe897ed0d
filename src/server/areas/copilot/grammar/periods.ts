import { z } from 'zod';
import { dayOf, isDay } from '@/domain/time-zone';
import { shifted, today } from '../../posture/period';
import type { Parts } from './reader';
import { COUNT, countIn } from './words';

/** Whole days in UTC. Either end may be open. */
export interface Days {
  from?: string;
  /** The first day that is not included. */
  before?: string;
}

const isLikelyDay = (text: string): boolean => /^[12]/.test(text) && isDay(text);

/** `z.iso.date` would put a long pattern in each description that a model is sent. */
const Day = z.string().refine(isLikelyDay, 'A day is written as 2024-04-24');
export const DAYS = { from: Day.optional().describe('YYYY-MM-DD'), before: Day.optional() };

/** Such as "today", "last month", "in the next 10 days" or "since 2024-04-24". `daysIn` reads it. */
export const PERIOD = `(?:${[
  '(?<since>since )?(?<named>yesterday|today|tomorrow)',
  '(?:(?<onward>since )|in |during )?(?<step>last|this|next) (?<calendar>week|month|year)',
  `(?:(?:in|within|over|during) )?(?:the )?(?<way>last|past|next) ${COUNT} (?<unit>day|week)s?`,
  '(?<bound>since|after|before|by|on) (?<day>\\d{4}-\\d\\d-\\d\\d)',
].join('|')})`;

/** Weeks start on Monday. */
function startOf(unit: string, steps: number, day: string): string {
  const date = new Date(day);
  if (unit === 'week') return shifted(day, 7 * steps - ((date.getUTCDay() + 6) % 7));
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()];
  const start = unit === 'month' ? Date.UTC(year, month + steps) : Date.UTC(year + steps, 0);
  return dayOf(new Date(start));
}

export function daysIn(parts: Parts, now: string = today()): Days | undefined {
  const [named, step, calendar, way, unit, bound] = ['named', 'step', 'calendar', 'way', 'unit', 'bound'].map(
    (name) => parts[name]?.toLowerCase() ?? '',
  );
  if (named) {
    const from = shifted(now, ['yesterday', 'today', 'tomorrow'].indexOf(named) - 1);
    return parts.since ? { from } : { from, before: shifted(from, 1) };
  }
  if (step && calendar) {
    const steps = ['last', 'this', 'next'].indexOf(step) - 1;
    const from = startOf(calendar, steps, now);
    return parts.onward ? { from } : { from, before: startOf(calendar, steps + 1, now) };
  }
  if (way) {
    const length = countIn(parts) * (unit === 'week' ? 7 : 1);
    return way === 'next' ? { from: now, before: shifted(now, length + 1) } : { from: shifted(now, -length) };
  }
  const { day = '' } = parts;
  if (!isLikelyDay(day)) return undefined;
  const next = shifted(day, 1);
  const bounds: Record<string, Days> = {
    since: { from: day },
    after: { from: next },
    before: { before: day },
    by: { before: next },
    on: { from: day, before: next },
  };
  return bounds[bound ?? ''];
}

/** How an answer says which days it covers. */
export function describeDays({ from, before }: Days): string {
  if (!before) return `since ${from}`;
  if (!from) return `before ${before}`;
  const last = shifted(before, -1);
  return last === from ? `on ${from}` : `from ${from} to ${last}`;
}

export const timeAt = (day?: string): Date | undefined => (day ? new Date(day) : undefined);
