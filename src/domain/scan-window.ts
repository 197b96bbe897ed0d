import { Refusal } from './errors';
import { DAY_MS, faceAt, timeOf } from './time-zone';

export const WEEKDAYS = ['MON', 'TUE', 'WED', 'THU', 'FRI', 'SAT', 'SUN'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

export const MAX_WINDOWS = 14;

/** It opens on each of its days. An end that is not after the start is on the next day. */
export interface ScanWindow {
  days: Weekday[];
  /** `HH:MM`, on the clock of the asset's time zone. */
  start: string;
  end: string;
}

/** With no window, any time will do. */
export interface Timetable {
  timeZone: string;
  windows: ScanWindow[];
}

/** In milliseconds since 1970. The end is not part of it. */
export interface Span {
  start: number;
  end: number;
}

/** Yesterday's window may still be open, and today's may next open in a week. */
const DAYS_AHEAD = [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8];

function checkedTime(typed: string): string {
  const [, hours = '', minutes = '00'] =
    /^([01]?\d|2[0-3]|24(?=:00|$))(?::([0-5]\d))?$/.exec(typed.trim()) ?? [];
  if (!hours) throw new Refusal(`"${typed.slice(0, 20)}" is not a time of day. Write it like 22:30.`);
  return `${hours.replace('24', '0').padStart(2, '0')}:${minutes}`;
}

export function checkedWindows(typed: readonly ScanWindow[]): ScanWindow[] {
  if (typed.length > MAX_WINDOWS) throw new Refusal(`An asset has at most ${MAX_WINDOWS} scan windows.`);
  return typed.map(({ days, start, end }) => {
    if (days.length === 0) throw new Refusal('Choose at least one day for each scan window.');
    return {
      days: WEEKDAYS.filter((day) => days.includes(day)),
      start: checkedTime(start),
      end: checkedTime(end),
    };
  });
}

export const dayLabel = (day: Weekday): string => day.charAt(0) + day.slice(1).toLowerCase();

export function describeWindow({ days, start, end }: ScanWindow): string {
  const when = days.length === WEEKDAYS.length ? 'Every day' : days.map(dayLabel).join(', ');
  if (start === '00:00' && end === start) return `${when}, all day`;
  return `${when}, ${start} to ${end}${end <= start && end !== '00:00' ? ' the next day' : ''}`;
}

const sinceMidnight = (time: string): number => Date.parse(`1970-01-01T${time}Z`);

/** When scans are allowed, from `now` to over a week ahead, in order. Windows that touch are one. */
export function openSpans({ timeZone, windows }: Timetable, now: number): Span[] {
  if (windows.length === 0) return [{ start: now, end: Infinity }];
  const today = Math.floor(faceAt(now, timeZone) / DAY_MS) * DAY_MS;
  const spans = DAYS_AHEAD.flatMap((ahead) => {
    const day = today + ahead * DAY_MS;
    const weekday = WEEKDAYS.at(new Date(day).getUTCDay() - 1);
    return windows
      .filter(({ days }) => days.some((one) => one === weekday))
      .map(({ start, end }) => ({
        start: Math.max(now, timeOf(day + sinceMidnight(start), timeZone)),
        end: timeOf(day + sinceMidnight(end) + (end <= start ? DAY_MS : 0), timeZone),
      }));
  });
  const joined: Span[] = [];
  for (const span of spans.filter(({ start, end }) => start < end).sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else joined.push(span);
  }
  return joined;
}

/** A span, with whatever makes it start and end when it does. */
export interface Turn<Holder> extends Span {
  waitsFor?: Holder;
  endedBy?: Holder;
}

/**
 * The next span in which all the timetables allow a scan. If there is none, those that open soonest are
 * served and the others are left out.
 */
export function nextTurn<Holder extends Timetable>(
  holders: readonly Holder[],
  now: number,
): Turn<Holder> & { leftOut: Holder[] } {
  const known = new Map<string, Span[]>();
  const opening = (spans: Span[]): number => spans[0]?.start ?? Number.MAX_SAFE_INTEGER;
  const timed = holders.map((holder) => {
    const key = JSON.stringify([holder.timeZone, holder.windows]);
    const spans = known.get(key) ?? openSpans(holder, now);
    known.set(key, spans);
    return { holder, spans };
  });
  const always = { start: now, end: Infinity };
  let turns: Turn<Holder>[] = [always];
  const leftOut: Holder[] = [];
  for (const { holder, spans } of timed.sort((a, b) => opening(a.spans) - opening(b.spans))) {
    const shared = turns.flatMap((turn) =>
      spans
        .filter(({ start, end }) => start < turn.end && end > turn.start)
        .map(({ start, end }) => ({
          ...turn,
          ...(start > turn.start && { start, waitsFor: holder }),
          ...(end < turn.end && { end, endedBy: holder }),
        })),
    );
    if (shared.length > 0) turns = shared;
    else leftOut.push(holder);
  }
  return { ...(turns[0] ?? always), leftOut };
}
