import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('xpath-injection')).toEqual(['/shop/stores city']);
});

test('near miss: the correct shop, which repeats the quote', async () => {
  expect(await correctTwin('xpath-injection')).toEqual({ outcome: 'passed', unverified: [] });
});
