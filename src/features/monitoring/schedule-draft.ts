import { INTERVAL_UNITS, type IntervalUnit, splitInterval } from '@/domain/monitor';

/** By their numbers in cron. */
export const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];

const EVERY_DAY = WEEKDAYS.map((_name, day) => day);
const TIME_OF_DAY = /^(\d\d?) (\d\d?) \* \* (\*|[0-6](?:,[0-6])*)$/;
const LARGEST_INT = 2 ** 31 - 1;

export interface Schedule {
  intervalMinutes: number | null;
  cron: string | null;
  timeZone: string;
}

/** Holds the fields of every kind, so that a look at another kind loses nothing. */
export interface ScheduleDraft {
  kind: 'interval' | 'time' | 'cron';
  count: string;
  unit: IntervalUnit;
  time: string;
  days: number[];
  cron: string;
  timeZone: string;
}

export function scheduleDraftOf(schedule?: Schedule): ScheduleDraft {
  const { count, unit } = splitInterval(schedule?.intervalMinutes ?? INTERVAL_UNITS.day);
  const cron = schedule?.cron ?? '0 3 * * *';
  const [isTime, minute = '0', hour = '3', days = '*'] = TIME_OF_DAY.exec(cron) ?? [];
  return {
    kind: !schedule?.cron ? 'interval' : isTime ? 'time' : 'cron',
    count: String(count),
    unit,
    time: `${hour.padStart(2, '0')}:${minute.padStart(2, '0')}`,
    days: days === '*' ? EVERY_DAY : days.split(',').map(Number),
    cron,
    timeZone: schedule?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
}

export function scheduleOf({ kind, count, unit, time, days, cron, timeZone }: ScheduleDraft): Schedule {
  if (kind === 'interval') {
    const minutes = Math.round(Number(count) * INTERVAL_UNITS[unit]);
    return { intervalMinutes: Math.max(0, Math.min(minutes, LARGEST_INT)), cron: null, timeZone };
  }
  const [hour = 0, minute = 0] = time.split(':').map(Number);
  const weekdays = days.length === WEEKDAYS.length ? '*' : days.toSorted().join(',');
  return {
    intervalMinutes: null,
    cron: kind === 'cron' ? cron : `${minute} ${hour} * * ${weekdays}`,
    timeZone,
  };
}
