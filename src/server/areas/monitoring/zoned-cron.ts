// Given a zone, cron-parser drops the day on which clocks go forward at midnight, and can repeat a time when they
// go back. So it is asked only about clock faces, which are held as times in UTC.
import cronParser from 'cron-parser';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const LARGEST_SHIFT_MS = 2 * HOUR_MS;

/** The Swedish way to write a time is that of ISO 8601. */
function faceAt(time: number, timeZone: string): number {
  return Date.parse(`${new Date(time).toLocaleString('sv', { timeZone })}Z`);
}

/** A time that the clocks show twice is the first. One that they skip moves forward with them. */
function timeOf(face: number, timeZone: string): number {
  const byOffsetAt = (time: number): number => face - (faceAt(time, timeZone) - time);
  const [before, after] = [byOffsetAt(face - DAY_MS), byOffsetAt(face + DAY_MS)];
  return [before, after].find((time) => faceAt(time, timeZone) === face) ?? before;
}

export function nextCronTime(cron: string, timeZone: string, now: Date): Date {
  const currentDate = faceAt(now.getTime(), timeZone) - LARGEST_SHIFT_MS;
  const faces = cronParser.parseExpression(cron, { tz: 'UTC', currentDate });
  for (;;) {
    const time = new Date(timeOf(faces.next().getTime(), timeZone));
    if (time > now) return time;
  }
}
