import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('command-injection')).toEqual(['/shop/parcel number']);
});

test('near miss: the correct shop, which repeats the quote', async () => {
  expect(await correctTwin('command-injection')).toEqual({ outcome: 'passed', unverified: [] });
});
