import { expect, test } from 'vitest';
import { expiredCertificatePins } from '@/checks/android/expired-certificate-pins';
import { FIXED, runCheck, VULNERABLE } from '../../support/android-apps';

test('fires on a date in the past', async () => {
  expect((await runCheck(expiredCertificatePins, VULNERABLE)).places).toEqual(['api.shop.example.com']);
});

test('near miss: a date in the future', async () => {
  expect((await runCheck(expiredCertificatePins, FIXED)).outcome).toBe('passed');
});
