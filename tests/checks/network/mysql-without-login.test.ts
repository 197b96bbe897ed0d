import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'mysql-without-login';

test('fires on root with no password', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['mysql']);
});

test('near miss: access denied', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
