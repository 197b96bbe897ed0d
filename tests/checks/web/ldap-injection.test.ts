import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('ldap-injection')).toEqual(['/shop/staff name']);
});

test('near miss: the correct shop, which repeats the bracket', async () => {
  expect(await correctTwin('ldap-injection')).toEqual({ outcome: 'passed', unverified: [] });
});
