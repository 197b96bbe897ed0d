import { expect, test } from 'vitest';
import { sharedUserId } from '@/checks/android/shared-user-id';
import { runCheck, VULNERABLE } from '../../support/android-apps';

test('fires on a shared id', async () => {
  expect((await runCheck(sharedUserId, VULNERABLE)).outcome).toBe('found');
});

test('near miss: new installations no longer share it', async () => {
  expect(
    (
      await runCheck(sharedUserId, {
        manifest: { sharedUserId: 'com.example.suite', sharedUserMaxSdkVersion: 32 },
      })
    ).outcome,
  ).toBe('passed');
});
