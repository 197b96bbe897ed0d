import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'vnc-without-login';

test('fires on the security type None', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['vnc']);
});

test('near miss: a password only', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
