import { expect, test } from 'vitest';
import { dnsCheck, scanDnsTwin } from '../../support/tls-dns';

const check = dnsCheck('permissive-spf');

test('fires on +all', async () => {
  const { findings } = await scanDnsTwin('permissive-spf', 'flawed');
  expect(findings).toMatchObject([
    { place: { kind: 'dns' }, message: 'The SPF record of news.corp.test approves strangers with "+all".' },
  ]);
});

test('near miss: ~all', async () => {
  expect(await scanDnsTwin('permissive-spf', 'correct')).toMatchObject({
    outcome: 'passed',
    examined: ['dns'],
    found: [],
  });
});

test.each([
  ['ip4:0.0.0.0/0 -all', '', 'MEDIUM'],
  ['ALL', '', 'MEDIUM'],
  ['include:o.corp.test -all', '+all', 'MEDIUM'],
  ['mx ?all', '', 'LOW'],
  ['mx', '', 'LOW'],
  ['redirect=o.corp.test', '?all', 'LOW'],
  ['redirect=o.corp.test', '-all', undefined],
  ['include:o.corp.test -all', '?all', undefined],
  ['-include:o.corp.test -all', '+all', undefined],
  ['-ip4:0.0.0.0/0 ip4:17.0.0.0/8 -all +all', '', undefined],
])('"%s", where the other is "%s", is rated %s', async (own, other, risk) => {
  const { findings, outcome } = await check(
    'corp.test',
    `corp.test TXT v=spf1 ${own}`,
    `o.corp.test TXT v=spf1 ${other}`,
  );
  expect([outcome, findings[0]?.risk]).toEqual([risk ? 'found' : 'passed', risk]);
});
