import { expect, test } from 'vitest';
import { dataProtectionDisabled } from '@/checks/ios/data-protection-disabled';
import { FIXED, runCheck, VULNERABLE } from '../../support/ios-apps';

test('fires on NSFileProtectionNone', async () => {
  const { findings, places } = await runCheck(dataProtectionDisabled, VULNERABLE);
  expect(places).toMatchObject([{ path: 'Shop' }]);
  expect(JSON.stringify(findings[0].evidence)).toContain('NSFileProtectionNone');
});

test('near miss: NSFileProtectionComplete', async () => {
  expect((await runCheck(dataProtectionDisabled, FIXED)).outcome).toBe('passed');
});
