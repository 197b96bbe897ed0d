import { expect, test } from 'vitest';
import { iosResourceSecret } from '@/checks/ios/ios-resource-secret';
import { plist, runCheck, VULNERABLE } from '../../support/ios-apps';

test('fires on a payment key in a property list, and masks it', async () => {
  const { findings, places } = await runCheck(iosResourceSecret, VULNERABLE);
  expect(places).toMatchObject([{ path: 'Settings.plist' }]);
  expect(JSON.stringify(findings[0].evidence)).toContain('Payments');
  expect(JSON.stringify(findings)).not.toContain('Xc5Vb8Nr3K');
});

test('fires on a key in a script bundle', async () => {
  const script = `var key = "${['sk', 'live', '4Qm7Zt2Lw9Xc5Vb8Nr3Kd6Hy'].join('_')}";`;
  const { findings, places } = await runCheck(iosResourceSecret, { files: { 'main.jsbundle': script } });
  expect(places).toMatchObject([{ path: 'main.jsbundle' }]);
  expect(JSON.stringify(findings[0].evidence)).toContain('sk_l');
  expect(JSON.stringify(findings)).not.toContain('Xc5Vb8Nr3K');
});

test('near miss: a publishable key', async () => {
  expect(
    (
      await runCheck(iosResourceSecret, {
        files: { 'Settings.plist': plist({ Key: ['pk', 'live', '4Qm7Zt2Lw9Xc5Vb8Nr3Kd6Hy'].join('_') }) },
      })
    ).outcome,
  ).toBe('passed');
});
