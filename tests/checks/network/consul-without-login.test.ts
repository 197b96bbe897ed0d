import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'consul-without-login';

test('fires on the settings of the agent', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['consul']);
});

test('near miss: permission denied', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('not_applicable');
});
