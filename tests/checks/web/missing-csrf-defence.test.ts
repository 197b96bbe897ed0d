import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';
import { posted, probing } from '../../support/probed-app';

const check = probing('missing-csrf-defence');

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('missing-csrf-defence')).toEqual(['/shop/address']);
});

test('near miss: the correct shop, whose forms have tokens', async () => {
  expect(await correctTwin('missing-csrf-defence')).toEqual({ outcome: 'passed', unverified: [] });
});

const token = { name: 'csrf', value: 'right', in: 'form', type: 'hidden' } as const;

const guardedBy = (allows, attributes = '', endpoint = posted()) =>
  check(
    (request) => {
      if (request.method !== 'POST')
        return { headers: { 'set-cookie': `sid=1${attributes}` }, body: '<input name="csrf" value="right">' };
      return request.headers.cookie && allows(request) ? 'Saved' : 'Please try again';
    },
    { endpoints: [endpoint], pages: ['/'], session: { cookie: 'sid=1' } },
  );

test('fires on a token that is never checked', async () => {
  const { findings } = await guardedBy(() => true, '', posted('a', token));
  expect(findings).toMatchObject([{ confidence: 'firm', message: expect.stringContaining('made-up token') }]);
});

test('near miss: a checked token, refused with status 200', async () => {
  expect(
    (await guardedBy(({ fields }) => fields.get('csrf') === 'right', '', posted('a', token))).outcome,
  ).toBe('passed');
});

test('near miss: a test of Origin', async () => {
  expect((await guardedBy(({ headers }) => headers.origin === `http://${headers.host}`)).outcome).toBe(
    'passed',
  );
});

test('near miss: a SameSite cookie', async () => {
  expect((await guardedBy(() => true, '; SameSite=Lax')).outcome).toBe('passed');
});

/** An application that takes its fields from the query as well as from the body. */
const answering = (app) =>
  check(
    (request) => ({
      headers: { 'set-cookie': 'sid=1' },
      body: request.headers.cookie ? `Hello Ann. ${app(request)}` : 'Hello',
    }),
    { endpoints: [posted()], pages: ['/'], session: { cookie: 'sid=1' } },
  );

test('near miss: a search that is sent by POST', async () => {
  expect((await answering(({ q }) => (q ? 'Results' : 'Search'))).outcome).toBe('passed');
});

test('fires on a form that also works by GET, if it says so or keeps the value', async () => {
  let kept = '';
  expect((await answering(({ q }) => (q ? 'Saved' : 'Settings'))).outcome).toBe('found');
  expect((await answering(({ q }) => `<input value="${(kept = q || kept)}">`)).outcome).toBe('found');
});

test.each([1, 2, 3])('is not misled by a tip that changes every %i requests', async (period) => {
  let count = 0;
  const tip = () => ['Fair winds', 'Mind the boom', 'Reef early'][Math.floor(count++ / period) % 3];
  const outcomeWith = async (answer) =>
    (await answering((request) => `${request.method === 'POST' ? answer(request) : 'Form'} ${tip()}`))
      .outcome;
  expect(await outcomeWith(() => 'Saved')).toBe('found');
  expect(await outcomeWith(({ headers }) => (headers['sec-fetch-site'] ? 'Refused' : 'Saved'))).toBe(
    'passed',
  );
});
