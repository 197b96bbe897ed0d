import { expect, test } from 'vitest';
import { onFacts, onPractice } from '../../support/service-scan';

const ID = 'ssh-terrapin';

test('fires on ChaCha20 without strict key exchange', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['ssh']);
});

test('near miss: the same cipher with it', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});

test.each([
  [{ ciphers: ['aes128-cbc'], macs: ['hmac-sha1-etm@openssh.com'] }, 'found'],
  [{ ciphers: ['aes128-cbc'], macs: ['hmac-sha1'] }, 'passed'],
  [{ ciphers: ['aes128-ctr'], macs: ['hmac-sha1-etm@openssh.com'] }, 'passed'],
])('judges %j as %s', async (facts, outcome) => {
  expect((await onFacts(ID, {}, facts)).outcome).toBe(outcome);
});
