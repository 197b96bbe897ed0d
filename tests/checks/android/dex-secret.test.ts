import { expect, test } from 'vitest';
import { dexSecret } from '@/checks/android/dex-secret';
import { FIXED, runCheck, VULNERABLE } from '../../support/android-apps';

test('fires on a key in the second DEX file, and masks it', async () => {
  const { findings, places } = await runCheck(dexSecret, VULNERABLE);
  expect(places).toEqual(['aws-access-key']);
  expect(findings[0].evidence).toMatchObject([
    { caption: 'classes2.dex', rows: [['AWS access key', 'AKIAMADE********']] },
  ]);
  expect(JSON.stringify(findings)).not.toContain('FORSHOP');
});

test("near miss: a manual's sample key, and a PEM header with no key", async () => {
  expect((await runCheck(dexSecret, FIXED)).outcome).toBe('passed');
});
