import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';
import { probing } from '../../support/probed-app';

const check = probing('jsonp-callback');

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('jsonp-callback')).toEqual(['/shop/api/offers callback']);
});

test('near miss: the correct shop, which repeats the name inside JSON', async () => {
  expect(await correctTwin('jsonp-callback')).toEqual({ outcome: 'passed', unverified: [] });
});

test("rates a session's data higher, and keeps none of it", async () => {
  const { findings } = await check(
    ({ fields, headers }) => ({
      headers: { 'content-type': 'text/javascript' },
      body: `${fields.get('callback')}({"user":"${headers.cookie ? 'robin' : 'guest'}"})`,
    }),
    { endpoints: [], pages: ['/'], session: { cookie: 'sid=1' } },
  );
  expect(findings).toMatchObject([{ risk: 'MEDIUM' }]);
  expect(JSON.stringify(findings)).not.toContain('robin');
});
