import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'docker-api-without-login';

test('fires on the version of the API', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['docker']);
});

test('near miss: an authorisation plug-in refuses', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('not_applicable');
});
