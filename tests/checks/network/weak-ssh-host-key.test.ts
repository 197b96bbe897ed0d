import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'weak-ssh-host-key';

test('fires on DSA and RSA over SHA-1', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['ssh']);
});

test('near miss: RSA over SHA-2', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
