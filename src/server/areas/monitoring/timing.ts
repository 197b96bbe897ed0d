import cronParser, { type CronFields } from 'cron-parser';
import cronstrue from 'cronstrue';
import { messageOf, Refusal } from '@/domain/errors';
import { INTERVAL_UNITS, MIN_INTERVAL_MINUTES, splitInterval } from '@/domain/monitor';
import { checkedZone } from '@/domain/time-zone';
import { counted } from '@/domain/wording';
import { limitedText } from '../../text-input';
import type { Monitor, Timing } from './tables';
import { nextCronTime } from './zoned-cron';

const MINUTE_MS = 60_000;
const MAX_INTERVAL_DAYS = 366;
const TOO_OFTEN = `Runs must be at least ${MIN_INTERVAL_MINUTES} minutes apart.`;

export type TimingInput = { [Name in keyof Timing]?: Timing[Name] | null };

function shortestGap({ hour, minute }: CronFields): number {
  const times = hour.flatMap((hours) => minute.map((minutes) => hours * 60 + minutes));
  const twoDays = [...times, ...times.map((time) => time + INTERVAL_UNITS.day)];
  return Math.min(...times.map((time, index) => (twoDays[index + 1] ?? Infinity) - time));
}

function cronFields(cron: string): CronFields {
  try {
    const expression = cronParser.parseExpression(cron, { tz: 'UTC' });
    expression.next();
    cronstrue.toString(cron);
    return expression.fields;
  } catch (error) {
    throw new Refusal(`"${cron}" is not a cron expression that ever comes due: ${messageOf(error)}`);
  }
}

function checkedCron(typed: string): string {
  const parts = limitedText('A cron expression', typed, 200).split(/\s+/);
  if (parts.length !== 5)
    throw new Refusal(
      'A cron expression has five fields: minute, hour, day, month and weekday, as in 0 3 * * MON.',
    );
  const cron = parts.join(' ');
  if (shortestGap(cronFields(cron)) < MIN_INTERVAL_MINUTES) throw new Refusal(TOO_OFTEN);
  return cron;
}

export function checkedTiming({ intervalMinutes, cron, timeZone }: TimingInput): Timing {
  const zone = checkedZone(limitedText('The time zone', timeZone ?? '', 100) || 'UTC');
  if (cron != null && intervalMinutes == null)
    return { intervalMinutes: null, cron: checkedCron(cron), timeZone: zone };
  if (cron != null || intervalMinutes == null)
    throw new Refusal('Give either an interval or a cron expression.');
  if (intervalMinutes < MIN_INTERVAL_MINUTES) throw new Refusal(TOO_OFTEN);
  if (intervalMinutes > MAX_INTERVAL_DAYS * INTERVAL_UNITS.day)
    throw new Refusal(`An interval may be at most ${MAX_INTERVAL_DAYS} days.`);
  return { intervalMinutes, cron: null, timeZone: zone };
}

/** The first run after `now`, however many were missed. An interval keeps in step with the run that was `due`. */
export function nextRun({ intervalMinutes, cron, timeZone }: Timing, due: Date, now: Date): Date {
  if (due > now) return due;
  if (cron) return nextCronTime(cron, timeZone, now);
  const step = (intervalMinutes ?? 0) * MINUTE_MS;
  return new Date(due.getTime() + step * (Math.floor((now.getTime() - due.getTime()) / step) + 1));
}

/** When a monitor runs next if it is saved now. A new one with an interval starts at once. */
export function firstRun(timing: Timing, now: Date, before?: Monitor): Date {
  if (!before) return timing.cron ? nextRun(timing, now, now) : now;
  const same = (['intervalMinutes', 'cron', 'timeZone'] as const).every(
    (name) => before[name] === timing[name],
  );
  return same ? before.nextRunTime : nextRun(timing, now, now);
}

export function runsFrom(timing: Timing, first: Date, count: number): Date[] {
  return count > 1 ? [first, ...runsFrom(timing, nextRun(timing, first, first), count - 1)] : [first];
}

export function describeTiming({ intervalMinutes, cron, timeZone }: Timing): string {
  if (cron) return `${cronstrue.toString(cron, { use24HourTimeFormat: true })} (${timeZone})`;
  const { count, unit } = splitInterval(intervalMinutes ?? 0);
  return `Every ${count === 1 ? unit : counted(count, unit)}`;
}
