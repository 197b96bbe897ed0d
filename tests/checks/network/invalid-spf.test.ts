import { expect, test } from 'vitest';
import { dnsCheck, scanDnsTwin } from '../../support/tls-dns';

const check = dnsCheck('invalid-spf');

test('fires on an include with no record', async () => {
  const { findings } = await scanDnsTwin('invalid-spf', 'flawed');
  expect(findings).toMatchObject([
    {
      place: { kind: 'dns' },
      message:
        'The SPF policy of billing.corp.test is invalid: it refers to www.corp.test, which has no SPF record.',
    },
  ]);
});

test('near miss: the include has one', async () => {
  expect(await scanDnsTwin('invalid-spf', 'correct')).toMatchObject({
    outcome: 'passed',
    examined: ['dns'],
    found: [],
  });
});

const spf = (terms, name = 'corp.test') => `${name} TXT v=spf1 ${terms}`;
const included = (count) => [spf('include:o.corp.test -all'), spf('a '.repeat(count), 'o.corp.test')];

test.each([
  ['has 2 SPF records', [spf('mx -all'), spf('a -all')]],
  ['"ip4:192.0.2.1,"', [spf('ip4:192.0.2.1, mx -all')]],
  ['over 10', included(10)],
  ['over 10', [spf('include:corp.test -all')]],
])('fires: %s', async (fault, lines) => {
  expect((await check('corp.test', ...lines)).messages).toEqual([expect.stringContaining(fault)]);
});

test.each([
  ['exactly 10 look-ups', included(9)],
  ['a record in several strings', [spf(`${'ip4:192.0.2.1 '.repeat(50)}-all`)]],
  ['an include with a macro', [spf('include:%{i}._spf.corp.test -all')]],
  [
    'an include that is an alias',
    [spf('include:c.corp.test -all'), 'c.corp.test CNAME o.corp.test', spf('-all', 'o.corp.test')],
  ],
])('near miss: %s', async (_case, lines) => {
  expect((await check('corp.test', ...lines)).outcome).toBe('passed');
});
