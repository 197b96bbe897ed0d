import { expect, test } from 'vitest';
import { shopTwins } from '../../support/survey-scan';

const shop = shopTwins('exposed-debug-console');

test("fires on Go's profiler", async () => {
  expect(await shop.flawed()).toMatchObject([{ path: '/debug/pprof', risk: 'HIGH' }]);
});

test('near miss: a profiler that is refused', async () => {
  expect(await shop.correct()).toEqual({ outcome: 'passed', verifiesTheFix: true });
});
