import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';
import { escaped, probing } from '../../support/probed-app';

const check = probing('stack-trace-on-bad-input');

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('stack-trace-on-bad-input')).toEqual(['/shop/delivery-day day']);
});

test('near miss: the correct shop, which answers 400', async () => {
  expect(await correctTwin('stack-trace-on-bad-input')).toEqual({ outcome: 'passed', unverified: [] });
});

test('fires on a real stack trace', async () => {
  const { findings } = await check(({ q }) =>
    q === 'lantern' ? 'Fine' : { status: 500, body: escaped(new Error('Bad').stack!) },
  );
  expect(findings).toMatchObject([{ message: expect.stringContaining('Node.js') }]);
});

test('near miss: an article that always quotes one', async () => {
  expect((await check(() => 'Traceback (most recent call last):')).outcome).toBe('passed');
});
