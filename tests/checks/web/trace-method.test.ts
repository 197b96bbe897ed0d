import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';
import { probing } from '../../support/probed-app';

const check = probing('trace-method');

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('trace-method')).toEqual(['/']);
});

test('near miss: the correct shop, which refuses the method', async () => {
  expect(await correctTwin('trace-method')).toEqual({ outcome: 'passed', unverified: [] });
});

test('near miss: a server that answers any method with its page', async () => {
  expect((await check(({ headers }) => `Hello ${headers['x-glacis-echo']}`)).outcome).toBe('passed');
});
