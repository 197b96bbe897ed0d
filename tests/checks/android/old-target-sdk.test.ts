import { expect, test } from 'vitest';
import { oldTargetSdk } from '@/checks/android/old-target-sdk';
import { PREVIEW, runCheck } from '../../support/android-apps';

test('fires on level 30', async () => {
  expect((await runCheck(oldTargetSdk, { target: 30 })).outcome).toBe('found');
});

test('near miss: level 31', async () => {
  expect((await runCheck(oldTargetSdk, { target: 31 })).outcome).toBe('passed');
});

test("near miss: a preview's letter code", async () => {
  expect((await runCheck(oldTargetSdk, PREVIEW)).outcome).toBe('passed');
});
