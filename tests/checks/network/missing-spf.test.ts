import { expect, test } from 'vitest';
import { dnsCheck, scanDnsTwin, zoneLines } from '../../support/tls-dns';

const check = dnsCheck('missing-spf');

test('fires on a registered domain', async () => {
  const { findings } = await scanDnsTwin('missing-spf', 'flawed');
  expect(findings).toMatchObject([{ place: { kind: 'dns' }, message: 'corp.test has no SPF record.' }]);
});

test('near miss: it has one', async () => {
  expect(await scanDnsTwin('missing-spf', 'correct')).toMatchObject({
    outcome: 'passed',
    examined: ['dns'],
    found: [],
  });
});

test.each([
  ['found', 'a domain with no mail', 'corp.test', ['corp.test TXT v=spf10 -all']],
  [
    'found',
    'a subdomain with mail, which inherits nothing',
    'm.corp.test',
    ['corp.test TXT v=spf1 -all', 'm.corp.test MX ns.corp.test'],
  ],
  ['found', 'a domain under a private suffix', 'shop.uk.com', zoneLines('shop.uk.com')],
  ['not_applicable', 'a subdomain with no mail', 'ns.corp.test', []],
  [
    'not_applicable',
    'an alias of a mail domain',
    'www.corp.test',
    ['www.corp.test CNAME corp.test', 'corp.test MX ns.corp.test'],
  ],
  ['not_applicable', 'a site at a hosted service', 'team.github.io', ['team.github.io A 127.0.0.1']],
  ['not_applicable', 'an internal domain', 'corp.internal', zoneLines('corp.internal')],
])('%s on %s', async (outcome, _case, name, lines) => {
  expect((await check(name, ...lines)).outcome).toBe(outcome);
});
