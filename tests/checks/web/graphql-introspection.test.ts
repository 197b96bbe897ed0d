import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';
import { asJson, probing } from '../../support/probed-app';

const check = probing('graphql-introspection');

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('graphql-introspection')).toEqual(['/shop/graphql']);
});

test('near miss: the correct shop, whose refusal names __schema', async () => {
  expect(await correctTwin('graphql-introspection')).toEqual({ outcome: 'passed', unverified: [] });
});

test('fires at the usual path, to which nothing links', async () => {
  const data = { __typename: 'Query', __schema: { queryType: { name: 'Query' } } };
  expect(
    (await check(({ path }) => (path === '/graphql' ? asJson({ data }) : { status: 404 }))).outcome,
  ).toBe('found');
});

test('does not apply to a site that repeats any request', async () => {
  expect((await check(({ body }) => asJson({ data: body }))).outcome).toBe('not_applicable');
});
