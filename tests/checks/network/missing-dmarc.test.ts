import { expect, test } from 'vitest';
import { dnsCheck, scanDnsTwin, zoneLines } from '../../support/tls-dns';

const check = dnsCheck('missing-dmarc');

test('fires on a registered domain', async () => {
  const { findings } = await scanDnsTwin('missing-dmarc', 'flawed');
  expect(findings).toMatchObject([{ place: { kind: 'dns' }, message: 'No DMARC policy covers corp.test.' }]);
});

test('near miss: it has one', async () => {
  expect(await scanDnsTwin('missing-dmarc', 'correct')).toMatchObject({
    outcome: 'passed',
    examined: ['dns'],
    found: [],
  });
});

const policy = (name) => `_dmarc.${name} TXT v=DMARC1; p=reject`;

test.each([
  [
    'passed',
    'a subdomain that inherits',
    'a.m.corp.test',
    ['a.m.corp.test MX ns.corp.test', policy('corp.test')],
  ],
  ['found', 'a subdomain with mail and nothing above', 'm.corp.test', ['m.corp.test MX ns.corp.test']],
  ['found', 'a wildcard that answers with other text', 'corp.test', ['*.corp.test TXT v=spf1 -all']],
  ['found', 'a policy of the public suffix', 'shop.uk.com', [...zoneLines('shop.uk.com'), policy('uk.com')]],
  ['not_applicable', 'a subdomain with no mail', 'ns.corp.test', []],
])('%s on %s', async (outcome, _case, name, lines) => {
  expect((await check(name, ...lines)).outcome).toBe(outcome);
});
