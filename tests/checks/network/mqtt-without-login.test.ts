import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'mqtt-without-login';

test('fires on an accepted CONNECT', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['mqtt']);
});

test('near miss: not authorised', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
