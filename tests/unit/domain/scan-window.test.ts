import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { recordsAfter } from '@/domain/asset-records';
import { checkedWindows, describeWindow, nextTurn, openSpans, WEEKDAYS } from '@/domain/scan-window';

const at = Date.parse;
const iso = ({ start, end }) => [start, end].map((time) => new Date(time).toISOString().slice(0, 16));
const daily = (start, end, timeZone = 'UTC') => ({
  timeZone,
  windows: [{ days: [...WEEKDAYS], start, end }],
});

describe('scan windows', () => {
  test("Friday's night is still open on Saturday morning, and next opens in a week", () => {
    const fridays = { timeZone: 'Asia/Tokyo', windows: [{ days: ['FRI'], start: '22:00', end: '06:00' }] };
    expect(openSpans(fridays, at('2026-03-07T05:00+09:00')).map(iso)).toEqual([
      ['2026-03-06T20:00', '2026-03-06T21:00'],
      ['2026-03-13T13:00', '2026-03-13T21:00'],
    ]);
    expect(describeWindow(fridays.windows[0])).toBe('Fri, 22:00 to 06:00 the next day');
  });

  test('a window follows the clocks when they go forward', () => {
    const [night] = openSpans(daily('22:00', '06:00', 'Europe/Berlin'), at('2026-03-28T12:00Z'));
    expect(iso(night)).toEqual(['2026-03-28T21:00', '2026-03-29T04:00']);
  });

  test('whole days that touch do not close at midnight', () => {
    const weekend = {
      timeZone: 'UTC',
      windows: checkedWindows([{ days: ['SUN', 'SAT'], start: '0', end: '24:00' }]),
    };
    expect(iso(openSpans(weekend, at('2026-03-07T23:00Z'))[0])).toEqual([
      '2026-03-07T23:00',
      '2026-03-09T00:00',
    ]);
  });

  test('several assets get the time that they share, and one that shares none is left out', () => {
    const [early, late, noon] = [daily('01:00', '03:00'), daily('02:00', '04:00'), daily('12:00', '13:00')];
    const turn = nextTurn([noon, late, early], at('2026-03-02T00:00Z'));
    expect(iso(turn)).toEqual(['2026-03-02T02:00', '2026-03-02T03:00']);
    expect(turn).toMatchObject({ waitsFor: late, endedBy: early, leftOut: [noon] });
  });

  test.each(['25:00', '24:30', '9:5', '', '10pm'])('"%s" is no time of day', (start) => {
    expect(() => checkedWindows([{ days: ['MON'], start, end: '10:00' }])).toThrow('not a time of day');
  });

  test('a scan that waits for its turn can start then, within the window of each asset that it takes', () => {
    const time = fc.integer({ min: 0, max: 47 }).map((half) => `${half >> 1}:${half % 2 ? '30' : '00'}`);
    const window = fc.record({ days: fc.subarray([...WEEKDAYS], { minLength: 1 }), start: time, end: time });
    const timetable = fc.record({
      timeZone: fc.constantFrom('UTC', 'Europe/Berlin', 'Pacific/Kiritimati', 'America/Santiago'),
      windows: fc.array(window, { minLength: 1, maxLength: 2 }).map(checkedWindows),
    });
    const moment = fc.integer({ min: at('2026-01-01'), max: at('2027-01-01') });
    fc.assert(
      fc.property(fc.array(timetable, { minLength: 1, maxLength: 3 }), moment, (holders, now) => {
        const { start, leftOut } = nextTurn(holders, now);
        expect(leftOut.length).toBeLessThan(holders.length);
        for (const holder of holders.filter((one) => !leftOut.includes(one)))
          expect(openSpans(holder, start)[0].start).toBe(start);
      }),
      { numRuns: 60 },
    );
  });
});

test('software that one kind of scan saw is not lost by a kind that cannot see it', () => {
  const services = [{ host: 'shop.test', port: 443, protocol: 'https' }];
  const look = (before, seenBy, names, rest = {}) => {
    const fingerprints = names.map((text) => ({
      name: text.split(' ')[0],
      version: text.split(' ')[1],
      port: 443,
    }));
    return recordsAfter(
      before,
      { live: true, ports: [443], services, fingerprints, seenBy, ...rest },
      new Date(),
    );
  };
  const removed = (records) =>
    records.flatMap(({ type, data, historyStatus }) =>
      type === 'fingerprint' && historyStatus === 'REMOVED' ? data.name : [],
    );
  const crawled = look([], 'crawl', ['nginx 1.18', 'jQuery 1.12']);
  expect(removed(look(crawled, 'sweep', ['nginx 1.26']))).toEqual(['nginx']);
  expect(removed(look(crawled, 'crawl', ['nginx 1.18']))).toEqual(['jQuery']);
  expect(
    removed(look(crawled, 'sweep', [], { services: [], ports: [], portRanges: '1-65535' })),
  ).toHaveLength(2);
});
