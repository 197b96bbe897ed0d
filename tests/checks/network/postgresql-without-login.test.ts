import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'postgresql-without-login';

test('fires on trust', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['postgresql']);
});

test('near miss: a SCRAM challenge', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
