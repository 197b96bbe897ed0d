import { expect, test } from 'vitest';
import { checkOn } from '../../support/web-scan';

const check = checkOn('missing-script-integrity');

test('fires once per host', async () => {
  const { findings } = await check.http({
    body: `<script src="https://cdn.test/a.js"></script><script src="https://cdn.test/b.js" integrity=""></script>`,
  });
  expect(findings).toMatchObject([
    {
      place: { item: 'cdn.test' },
      evidence: [
        {
          rows: [
            ['script', 'https://cdn.test/a.js'],
            ['script', 'https://cdn.test/b.js'],
          ],
        },
      ],
    },
  ]);
});

test("near miss: a pinned script, and the site's own", async () => {
  const { outcome } = await check.http({
    body: `<script src="https://cdn.test/a.js" integrity="sha384-abc"></script><script src="/a.js"></script>`,
  });
  expect(outcome).toBe('passed');
});
