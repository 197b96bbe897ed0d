import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('header-injection')).toEqual(['/shop/language code']);
});

test('near miss: the correct shop, which encodes the line break', async () => {
  expect(await correctTwin('header-injection')).toEqual({ outcome: 'passed', unverified: [] });
});
