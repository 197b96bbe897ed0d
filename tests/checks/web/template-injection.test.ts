import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';
import { probing } from '../../support/probed-app';

const check = probing('template-injection');

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('template-injection')).toEqual(['/shop/gift-card name']);
});

test('near miss: the correct shop, which repeats the expression, and shows its result elsewhere', async () => {
  expect(await correctTwin('template-injection')).toEqual({ outcome: 'passed', unverified: [] });
});

test('fires on an engine that fails on the syntax of others', async () => {
  const { findings } = await check(({ q }) =>
    q.includes('|times') ? { status: 500 } : q.replace('<%=23*37%>', '851'),
  );
  expect(findings).toMatchObject([{ message: expect.stringContaining('<%=23*37%>') }]);
});
