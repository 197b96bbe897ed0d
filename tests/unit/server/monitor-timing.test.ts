import { expect, test } from 'vitest';
import { checkedTiming, describeTiming, firstRun, nextRun, runsFrom } from '@/server/areas/monitoring/timing';

function runs(cron, timeZone, from, count) {
  const timing = checkedTiming({ cron, timeZone });
  const times = runsFrom(timing, firstRun(timing, new Date(from)), count);
  return times.map((time) => time.toISOString().slice(5, 16)).join(' ');
}

test.each([
  ['keeps its local hour', '0 9 * * *', 'Europe/Berlin', '2027-03-27T00:00Z', '03-27T08:00 03-28T07:00'],
  ['skipped', '30 2 * * *', 'Europe/Berlin', '2027-03-27T12:00Z', '03-28T01:30 03-29T00:30'],
  ['skipped, and asked after', '30 2 * * *', 'Europe/Berlin', '2027-03-28T01:10Z', '03-28T01:30'],
  ['skipped at midnight', '0 0 * * *', 'America/Santiago', '2026-09-05T12:00Z', '09-06T04:00 09-07T03:00'],
  ['skipped by half an hour', '15 2 * * *', 'Australia/Lord_Howe', '2026-10-03T00:00Z', '10-03T15:45'],
  ['repeated', '30 1 * * *', 'America/New_York', '2026-10-31T12:00Z', '11-01T05:30 11-02T06:30'],
  ['repeated, and asked between', '30 2 * * *', 'Europe/Berlin', '2026-10-25T01:10Z', '10-26T01:30'],
  ['hourly', '0 * * * *', 'Europe/Berlin', '2027-03-27T23:30Z', '03-28T00:00 03-28T01:00 03-28T02:00'],
  ['on the local weekday', '0 1 * * MON', 'Pacific/Auckland', '2026-06-01T00:00Z', '06-07T13:00'],
])('a time of day around a change of the clocks: %s', (_name, cron, zone, from, expected) => {
  expect(runs(cron, zone, from, expected.split(' ').length)).toBe(expected);
});

test('an interval keeps in step, however many runs were missed', () => {
  const timing = checkedTiming({ intervalMinutes: 360 });
  const next = nextRun(timing, new Date('2026-01-01T01:00Z'), new Date('2026-01-09T08:00Z'));
  expect(next).toEqual(new Date('2026-01-09T13:00Z'));
});

test.each([
  [{ intervalMinutes: 1440 }, 'Every day'],
  [{ intervalMinutes: 90 }, 'Every 90 minutes'],
  [{ cron: ' 0  3 * * MON', timeZone: 'Europe/Berlin' }, 'At 03:00, only on Monday (Europe/Berlin)'],
])('%j in words', (input, words) => {
  expect(describeTiming(checkedTiming(input))).toBe(words);
});

test.each([
  [{}, 'either an interval or a cron'],
  [{ intervalMinutes: 60, cron: '0 3 * * *' }, 'either an interval or a cron'],
  [{ intervalMinutes: 14 }, 'at least 15 minutes apart'],
  [{ intervalMinutes: 600_000 }, 'at most 366 days'],
  [{ cron: '0,55 * * * *' }, 'at least 15 minutes apart'],
  [{ cron: '@daily' }, 'five fields'],
  [{ cron: '0 25 * * *' }, 'not a cron expression'],
  [{ cron: '0 3 30 2 *' }, 'not a cron expression'],
  [{ cron: '0 3 * * *', timeZone: 'Berlin' }, 'not a time zone'],
])('%j is refused', (input, message) => {
  expect(() => checkedTiming(input)).toThrow(message);
});
