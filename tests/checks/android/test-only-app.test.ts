import { expect, test } from 'vitest';
import { testOnlyApp } from '@/checks/android/test-only-app';
import { FIXED, runCheck, VULNERABLE } from '../../support/android-apps';

test('fires on the flag', async () => {
  expect((await runCheck(testOnlyApp, VULNERABLE)).outcome).toBe('found');
});

test('near miss: the flag is present and false', async () => {
  expect((await runCheck(testOnlyApp, FIXED)).outcome).toBe('passed');
});
