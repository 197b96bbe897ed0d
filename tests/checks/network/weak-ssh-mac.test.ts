import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'weak-ssh-mac';

test('fires on MD5', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['ssh']);
});

test('near miss: whole HMAC-SHA1', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
