import { expect, test } from 'vitest';
import { v1OnlySignature } from '@/checks/android/v1-only-signature';
import { INDIRECT, LEGACY, runCheck, VULNERABLE } from '../../support/android-apps';

test('fires on v1 alone', async () => {
  expect((await runCheck(v1OnlySignature, VULNERABLE)).outcome).toBe('found');
});

test('near miss: v1 beside v2', async () => {
  expect((await runCheck(v1OnlySignature, LEGACY)).outcome).toBe('passed');
});

test('near miss: v2 alone', async () => {
  expect((await runCheck(v1OnlySignature, INDIRECT)).outcome).toBe('passed');
});
