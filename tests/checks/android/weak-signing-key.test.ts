import { expect, test } from 'vitest';
import { weakSigningKey } from '@/checks/android/weak-signing-key';
import { FIXED, judgeSigner, LEGACY, runCheck } from '../../support/android-apps';

test('fires on 1,024 bits', async () => {
  expect((await runCheck(weakSigningKey, LEGACY)).outcome).toBe('found');
});

test('near miss: 2,048 bits', async () => {
  expect((await runCheck(weakSigningKey, FIXED)).outcome).toBe('passed');
});

test('near miss: an elliptic curve key is short by nature', () => {
  expect(judgeSigner(weakSigningKey, { keyType: 'EC', keyBits: 256 })).toEqual([]);
});

test('near miss: the short key was rotated away', () => {
  const signers = [
    { certificate: { keyType: 'RSA', keyBits: 1024 }, schemes: ['v1', 'v2'] },
    { certificate: { keyType: 'RSA', keyBits: 4096 }, schemes: ['v3'] },
  ];
  expect(weakSigningKey.judge({ signing: { schemes: ['v1', 'v2', 'v3'], signers } })).toEqual([]);
});
