import { expect, test } from 'vitest';
import { dnsCheck, scanDnsTwin } from '../../support/tls-dns';

const check = dnsCheck('unenforced-dmarc');

test('fires on p=none', async () => {
  const { findings } = await scanDnsTwin('unenforced-dmarc', 'flawed');
  expect(findings).toMatchObject([
    { place: { kind: 'dns' }, message: 'The DMARC policy of jobs.corp.test is "none".' },
  ]);
});

test('near miss: quarantine', async () => {
  expect(await scanDnsTwin('unenforced-dmarc', 'correct')).toMatchObject({
    outcome: 'passed',
    examined: ['dns'],
    found: [],
  });
});

test.each([
  ['corp.test', 'p=reject; sp=none', 'found'],
  ['corp.test', 'p=quarantine; pct=20', 'found'],
  ['corp.test', 'p=reject; pct=20', 'passed'],
  ['corp.test', 'p=nothing', 'not_run'],
  ['m.corp.test', 'p=reject; sp=none', 'found'],
  ['m.corp.test', 'p=none; sp=reject', 'passed'],
  ['ns.corp.test', 'p=none', 'not_applicable'],
])('%s under "%s" is %s', async (name, tags, outcome) => {
  const result = await check(name, `_dmarc.corp.test TXT v=DMARC1; ${tags}`, 'm.corp.test MX ns.corp.test');
  expect(result.outcome).toBe(outcome);
});
