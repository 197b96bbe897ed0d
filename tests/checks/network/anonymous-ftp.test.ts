import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'anonymous-ftp';

test('fires on a login as anonymous', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['ftp']);
});

test('near miss: 530', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
