import { expect, test } from 'vitest';
import { oldMinimumSdk } from '@/checks/android/old-minimum-sdk';
import { runCheck } from '../../support/android-apps';

test('fires on level 23', async () => {
  expect((await runCheck(oldMinimumSdk, { min: 23 })).outcome).toBe('found');
});

test('near miss: level 24', async () => {
  expect((await runCheck(oldMinimumSdk, { min: 24 })).outcome).toBe('passed');
});
