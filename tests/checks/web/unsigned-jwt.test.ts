import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';
import { asJson, probing } from '../../support/probed-app';

const check = probing('unsigned-jwt');

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('unsigned-jwt')).toEqual(['/shop/api/guest-pass body', '/shop/club club_card']);
});

test('near miss: the correct shop, which signs and verifies', async () => {
  expect(await correctTwin('unsigned-jwt')).toEqual({ outcome: 'passed', unverified: [] });
});

const part = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const claims = part({ sub: 'robin' });
const genuine = `${part({ alg: 'HS256' })}.${claims}.c2lnbmVk`;
const bearer = { endpoints: [], pages: ['/'], session: { authorization: `Bearer ${genuine}` } };

test('fires on a bearer token whose signature is ignored, and keeps no token or data', async () => {
  const start = `Bearer ${genuine.replace(/\w+$/, '')}`;
  const { findings } = await check(
    ({ headers }) => (headers.authorization?.startsWith(start) ? asJson({ salary: 1 }) : { status: 401 }),
    bearer,
  );
  expect(findings).toMatchObject([{ risk: 'CRITICAL', message: expect.stringContaining('no signature') }]);
  expect(JSON.stringify(findings)).not.toMatch(new RegExp(`${claims}|salary`));
});

test('near miss: a public page, which answers alike whatever the token', async () => {
  expect((await check(() => 'Welcome', bearer)).outcome).toBe('passed');
});

test('near miss: an example in a page', async () => {
  const { findings } = await check(() => `<code>${part({ alg: 'none' })}.${claims}.</code>`);
  expect(findings).toEqual([]);
});
