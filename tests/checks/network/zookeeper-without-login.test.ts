import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'zookeeper-without-login';

test('fires on a session that reads the root', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['zookeeper']);
});

test('near miss: srvr is answered, and a session needs SASL', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
