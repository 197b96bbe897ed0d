// A clock face, which is what a zone's clocks show, is held as a time in UTC.
import { Refusal } from './errors';

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** Such as `2026-03-02`, in UTC. */
export const dayOf = (time: Date): string => time.toISOString().slice(0, 10);

/** Whether the text is a day of the calendar, written as `dayOf` writes it. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

const clocks = new Map<string, Intl.DateTimeFormat>();

export function checkedZone(typed: string): string {
  try {
    new Intl.DateTimeFormat('en', { timeZone: typed });
    return typed;
  } catch {
    throw new Refusal(`"${typed}" is not a time zone. Give a name such as Europe/Berlin.`);
  }
}

/** The Swedish way to write a time is that of ISO 8601. */
export function faceAt(time: number, timeZone: string): number {
  const key = timeZone.toLowerCase();
  const clock =
    clocks.get(key) ?? new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  clocks.set(key, clock);
  return Date.parse(`${clock.format(time)}Z`);
}

/** A time that the clocks show twice is the first. One that they skip moves forward with them. */
export function timeOf(face: number, timeZone: string): number {
  const byOffsetAt = (time: number): number => face - (faceAt(time, timeZone) - time);
  const [before, after] = [byOffsetAt(face - DAY_MS), byOffsetAt(face + DAY_MS)];
  return [before, after].find((time) => faceAt(time, timeZone) === face) ?? before;
}

/** Such as `2026-03-02 22:00 Europe/Berlin`. */
export function zonedTime(time: number, timeZone: string): string {
  return `${new Date(faceAt(time, timeZone)).toISOString().slice(0, 16).replace('T', ' ')} ${timeZone}`;
}
