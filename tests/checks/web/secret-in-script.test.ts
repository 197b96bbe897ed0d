import { expect, test } from 'vitest';
import { checkOn } from '../../support/web-scan';
import { routing } from '../../support/web-servers';

const check = checkOn('secret-in-script');
const madeUpKey = (prefix: string) => `${prefix}_live_4Tq8Wm2Zx7Rb5Nc9Kd3Vh6Lp`;
const pageWith = (script) => routing({ '/': { body: '<script src="app.js"></script>' }, '/app.js': script });

test('fires on an inline script, with the line and a masked value', async () => {
  const { findings } = await check.http({ body: `<p>\n<script>\nkey = '${madeUpKey('sk')}'</script>` });
  expect(findings).toMatchObject([
    {
      place: { item: 'stripe-secret-key' },
      evidence: [{ rows: [['Inline script', '3', 'sk_live_********']] }],
    },
  ]);
  expect(JSON.stringify(findings)).not.toContain(madeUpKey('sk'));
});

test('fires on a script of the same host', async () => {
  const { findings } = await check.http(pageWith({ body: `key = '${madeUpKey('sk')}'` }));
  expect(findings).toMatchObject([{ message: expect.stringContaining('/app.js') }]);
});

test('near miss: a key that is meant to be published', async () => {
  const { outcome } = await check.http(pageWith({ body: `key = '${madeUpKey('pk')}'` }));
  expect(outcome).toBe('passed');
});

test('does not run when a script is blocked', async () => {
  expect(await check.http(pageWith({ status: 403 }))).toMatchObject({ outcome: 'not_run', examined: [] });
});
