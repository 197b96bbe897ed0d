import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'etcd-without-login';

test('fires on a count of keys', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['etcd']);
});

test('near miss: a server that gives its version and no more', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
