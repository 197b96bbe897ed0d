import { expect, test } from 'vitest';
import { expiredProvisioning } from '@/checks/ios/expired-provisioning';
import { FIXED, runCheck, VULNERABLE } from '../../support/ios-apps';

test('fires on a profile past its end', async () => {
  const { findings, places } = await runCheck(expiredProvisioning, VULNERABLE);
  expect(places).toMatchObject([{ path: 'embedded.mobileprovision' }]);
  expect(JSON.stringify(findings[0].evidence)).toContain('2024-01-01');
});

test('near miss: a profile that is still valid', async () => {
  expect((await runCheck(expiredProvisioning, FIXED)).outcome).toBe('passed');
});

test('does not apply without a profile', async () => {
  expect(
    (await runCheck(expiredProvisioning, { files: { 'embedded.mobileprovision': undefined } })).outcome,
  ).toBe('not_applicable');
});
