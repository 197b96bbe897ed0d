import { expect, test } from 'vitest';
import { dnsCheck, scanDnsTwin, zoneLines } from '../../support/tls-dns';

const check = dnsCheck('missing-caa');

test('fires on a zone with none', async () => {
  const { findings } = await scanDnsTwin('missing-caa', 'flawed');
  expect(findings).toMatchObject([{ place: { kind: 'dns' }, message: 'No CAA record covers corp.test.' }]);
});

test('near miss: it names an authority', async () => {
  expect(await scanDnsTwin('missing-caa', 'correct')).toMatchObject({
    outcome: 'passed',
    examined: ['dns'],
    found: [],
  });
});

test.each([
  [
    'passed',
    'a zone that inherits',
    'eu.corp.test',
    [...zoneLines('eu.corp.test'), 'corp.test CAA issue ca.example'],
  ],
  ['found', 'records that restrict nothing', 'corp.test', ['corp.test CAA iodef mailto:a@corp.test']],
  ['not_applicable', 'a name inside a zone', 'ns.corp.test', []],
])('%s on %s', async (outcome, _case, name, lines) => {
  expect((await check(name, ...lines)).outcome).toBe(outcome);
});
