import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'couchdb-without-login';

test('fires on a server with no administrator', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['couchdb']);
});

test('near miss: a welcome, and a session with no role', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
