import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'ssh-protocol-1';

test('fires on SSH-1.99', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['ssh']);
});

test('near miss: SSH-2.0', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
