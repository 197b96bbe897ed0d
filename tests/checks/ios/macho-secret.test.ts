import { expect, test } from 'vitest';
import { machoSecret } from '@/checks/ios/macho-secret';
import { filesOf, FIXED, markedEncrypted, runCheck, VULNERABLE } from '../../support/ios-apps';

test('fires on a payment key among the literals, and masks it', async () => {
  const { findings, places } = await runCheck(machoSecret, VULNERABLE);
  expect(places).toMatchObject([{ path: 'Shop' }]);
  expect(JSON.stringify(findings[0].evidence)).toContain('sk_l');
  expect(JSON.stringify(findings)).not.toContain('Xc5Vb8Nr3K');
});

test('near miss: literals that hold only an address', async () => {
  expect((await runCheck(machoSecret, FIXED)).outcome).toBe('passed');
});

test('does not run on an encrypted binary', async () => {
  const Shop = markedEncrypted((await filesOf(FIXED)).Shop);
  expect(await runCheck(machoSecret, { files: { Shop } })).toMatchObject({
    outcome: 'not_run',
    reason: expect.stringContaining('encrypted'),
    examined: [],
  });
});
