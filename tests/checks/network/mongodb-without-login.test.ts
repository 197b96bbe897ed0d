import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'mongodb-without-login';

test('fires on listDatabases', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['mongodb']);
});

test('near miss: a server that gives its version and no more', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
