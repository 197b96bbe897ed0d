import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'weak-ssh-cipher';

test('fires on 3DES and RC4', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['ssh']);
});

test('near miss: ChaCha20 and counter mode', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
