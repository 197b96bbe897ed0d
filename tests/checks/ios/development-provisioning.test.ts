import { expect, test } from 'vitest';
import { developmentProvisioning } from '@/checks/ios/development-provisioning';
import { FIXED, runCheck, VULNERABLE } from '../../support/ios-apps';

test('fires on a development profile', async () => {
  const { findings } = await runCheck(developmentProvisioning, VULNERABLE);
  expect(findings[0].evidence[0].rows).toEqual([
    ['Shop Development', 'Example', 'development', '1', '2024-01-01T00:00:00.000Z'],
  ]);
});

test('near miss: an App Store profile', async () => {
  expect((await runCheck(developmentProvisioning, FIXED)).outcome).toBe('passed');
});

test('does not apply without a profile', async () => {
  expect(
    (await runCheck(developmentProvisioning, { files: { 'embedded.mobileprovision': undefined } })).outcome,
  ).toBe('not_applicable');
});
