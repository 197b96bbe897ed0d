// Given a zone, cron-parser drops the day on which clocks go forward at midnight, and can repeat a time when they
// go back. So it is asked only about clock faces, which are held as times in UTC.
import cronParser from 'cron-parser';
import { faceAt, HOUR_MS, timeOf } from '@/domain/time-zone';

const LARGEST_SHIFT_MS = 2 * HOUR_MS;

export function nextCronTime(cron: string, timeZone: string, now: Date): Date {
  const currentDate = faceAt(now.getTime(), timeZone) - LARGEST_SHIFT_MS;
  const faces = cronParser.parseExpression(cron, { tz: 'UTC', currentDate });
  for (;;) {
    const time = new Date(timeOf(faces.next().getTime(), timeZone));
    if (time > now) return time;
  }
}
