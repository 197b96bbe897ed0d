import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'memcached-without-login';

test('fires on stats', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['memcached']);
});

test('near miss: a server that wants a login', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
