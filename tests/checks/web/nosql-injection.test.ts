import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';
import { probing } from '../../support/probed-app';

const check = probing('nosql-injection');

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('nosql-injection')).toEqual(['/shop/api/wishlist owner']);
});

test('near miss: the correct shop, which checks the type', async () => {
  expect(await correctTwin('nosql-injection')).toEqual({ outcome: 'passed', unverified: [] });
});

test('fires on a member deep in a JSON body', async () => {
  const filter = {
    name: 'filter',
    value: '{"tags":[{"name":"red"}],"size":2}',
    in: 'json',
    type: 'object',
  } as const;
  const { findings } = await check(
    ({ body }) =>
      body.includes('{"name":{"$glacis":"red"}}],"size":2') ? 'unknown operator: $glacis' : 'None',
    { endpoints: [{ method: 'POST', parameters: [filter] }] },
  );
  expect(findings).toMatchObject([{ place: { item: 'filter.tags.0.name' } }]);
});
