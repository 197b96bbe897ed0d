import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('graphql-mutation-by-get')).toEqual(['/shop/graphql']);
});

test('near miss: the correct shop, which takes only queries by GET', async () => {
  expect(await correctTwin('graphql-mutation-by-get')).toEqual({ outcome: 'passed', unverified: [] });
});
