import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { dateOf, valuesOf } from '@/domain/filter';
import { ticketFilterOf } from '@/domain/ticket-filter';
import { POSTURE } from '../../support/server/posture';
import { useServer } from '../../support/server/server';
import { HOST, inDays, newDesk } from './desk';

const server = useServer();

function figuresIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return value.path ? [value] : Object.values(value).flatMap(figuresIn);
}

/** Lets days pass, by moving all that has happened back. */
async function wait(desk, days) {
  await server.idle();
  const columns = {
    ticket: ['createdTime', 'openTime', 'closedTime', 'policyDueDate'],
    ticketReopening: ['closedTime', 'reopenedTime'],
    scan: ['createdTime'],
    asset: ['observedTime'],
  };
  for (const [table, names] of Object.entries(columns)) {
    const moved = names.map((name) => [name, sql`${sql.ref(name)} - make_interval(hours => ${days * 24})`]);
    await desk.rewrite(table).set(Object.fromEntries(moved)).execute();
  }
}

async function rowsAt(desk, path) {
  const { pathname, searchParams } = new URL(path, server.url);
  const filters = [...searchParams].map(([name, value]) => ({ name, value }));
  const day = (name) => `${name}: "${dateOf(filters, name, new Date())}"`;
  if (pathname === '/remediation/tickets')
    return (await desk.keys(ticketFilterOf(filters, new Date()))).length;
  const list =
    pathname === '/scan/list'
      ? `scans(${day('createdAfter')}, ${day('createdBefore')}, progresses: ${JSON.stringify(valuesOf(filters, 'progress'))})`
      : `ngAssets(filter: { ${day('lastSeenBefore')} })`;
  return (await desk.call(`{ ${list} { pageInfo { count } } }`)).pageInfo.count;
}

test('the figures of a quarter are right, and each is the count of the list that it links to', async () => {
  const desk = await newDesk(server);
  const [critical, high, medium, low] = ['CRITICAL', 'HIGH', 'MEDIUM', 'LOW'].map((risk) => ({
    risk,
    checkId: risk,
  }));
  await desk.scan([critical, high, medium, low]);
  await desk.scan([high], { host: 'old.test' });
  await wait(desk, 10);
  await desk.scan([medium, low], { checkIds: ['CRITICAL', 'HIGH'] });
  await wait(desk, 30);
  await desk.edit('ACME-3', { status: 'FIXED' });
  await desk.edit('ACME-4', { status: 'EXCEPTION', reason: 'Harmless' });
  await desk.scan([high]);
  await desk.create({ title: 'No rating', customDueDate: inDays(2) });

  const posture = await desk.call(POSTURE, { from: '60d' });
  const count = (value) => ({ count: value });
  expect(posture).toMatchObject({
    step: 'WEEK',
    remediation: {
      all: {
        open: count(3),
        overdue: count(2),
        dueSoon: count(1),
        fixedOnTime: count(1),
        fixedLate: count(1),
        sloCompliance: 2 / 5,
        medianDaysToFix: expect.closeTo(25, 1),
      },
      exceptions: count(1),
      reopened: count(1),
      reopenRate: 1 / 3,
    },
    thisWeek: { opened: count(1), fixed: count(1), dismissed: count(1), reopened: count(1), scans: count(1) },
    staleAssets: { stale: count(1), oldest: [{ asset: { name: 'old.test' } }] },
  });
  expect(posture.riskiestAssets.map(({ asset }) => asset.name)).toEqual([HOST, 'old.test']);
  expect(posture.scanCalendar.map(({ scans }) => scans.count)).toEqual([2, 1, 1]);
  // The reopened ticket does not count as open while it was fixed.
  const open = posture.trend.points.map((point) => point.open.count);
  expect(open.filter((value, index) => value !== open[index - 1]).slice(0, 3)).toEqual([0, 5, 3]);

  const earlier = await desk.call(POSTURE, { from: '31d', to: '29d' });
  expect(earlier).toMatchObject({ step: 'DAY', trend: { openAtStart: count(5), points: { length: 3 } } });
  const figures = new Map(figuresIn([posture, earlier]).map((figure) => [figure.path, figure.count]));
  for (const [path, expected] of figures) expect(await rowsAt(desk, path), path).toBe(expected);
});

test('a new organisation has no rates, and a bad period is refused', async () => {
  const desk = await newDesk(server);
  const posture = await desk.call(POSTURE, { from: '1y' });
  expect(posture).toMatchObject({
    step: 'MONTH',
    remediation: { all: { sloCompliance: null, medianDaysToFix: null }, reopenRate: null },
  });
  expect(figuresIn(posture).filter(({ count }) => count !== 0)).toEqual([]);
  await expect(desk.call(POSTURE, { from: 'spring' })).rejects.toThrow('takes a date');
  await expect(desk.call(POSTURE, { from: '1d', to: '5d' })).rejects.toThrow('start before its end');
  await expect(desk.call(POSTURE, { from: '6y' })).rejects.toThrow('five years');
});
