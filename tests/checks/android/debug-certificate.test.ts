import { expect, test } from 'vitest';
import { debugCertificate } from '@/checks/android/debug-certificate';
import { FIXED, PREVIEW, runCheck, VULNERABLE } from '../../support/android-apps';

test("fires on the SDK's certificate", async () => {
  expect((await runCheck(debugCertificate, VULNERABLE)).outcome).toBe('found');
});

test('near miss: a release certificate', async () => {
  expect((await runCheck(debugCertificate, FIXED)).outcome).toBe('passed');
});

test('does not run on an unsigned APK', async () => {
  expect((await runCheck(debugCertificate, PREVIEW)).outcome).toBe('not_run');
});
