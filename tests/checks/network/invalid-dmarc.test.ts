import { expect, test } from 'vitest';
import { dnsCheck, scanDnsTwin } from '../../support/tls-dns';

const check = dnsCheck('invalid-dmarc');

test('fires on an unknown policy', async () => {
  const { findings } = await scanDnsTwin('invalid-dmarc', 'flawed');
  expect(findings).toMatchObject([
    {
      place: { kind: 'dns' },
      message: 'The DMARC policy of press.corp.test is invalid: "deny" is not none, quarantine or reject.',
    },
  ]);
});

test('near miss: reject', async () => {
  expect(await scanDnsTwin('invalid-dmarc', 'correct')).toMatchObject({
    outcome: 'passed',
    examined: ['dns'],
    found: [],
  });
});

test.each([
  [['p=reject', 'p=none'], 'found'],
  [['rua=mailto:a@corp.test'], 'found'],
  [['p=reject rua=mailto:a@corp.test'], 'found'],
  [['P = Reject ; future=1;'], 'passed'],
])('%j is %s', async (all, outcome) => {
  const lines = all.map((tags) => `_dmarc.corp.test TXT v=DMARC1; ${tags}`);
  expect((await check('corp.test', ...lines)).outcome).toBe(outcome);
});
