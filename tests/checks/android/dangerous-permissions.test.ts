import { expect, test } from 'vitest';
import { dangerousPermissions } from '@/checks/android/dangerous-permissions';
import { FIXED, runCheck, VULNERABLE } from '../../support/android-apps';

test('fires on READ_SMS, and lists it alone', async () => {
  expect((await runCheck(dangerousPermissions, VULNERABLE)).findings).toMatchObject([
    { evidence: [{ rows: [['android.permission.READ_SMS']] }] },
  ]);
});

test('near miss: only INTERNET', async () => {
  expect((await runCheck(dangerousPermissions, FIXED)).outcome).toBe('passed');
});
