import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'redis-without-login';

test('fires on a server that answers INFO', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['redis']);
});

test('near miss: NOAUTH', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
