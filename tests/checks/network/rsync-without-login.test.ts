import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'rsync-without-login';

test('fires on a module that is granted', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['rsync']);
});

test('near miss: a module that is listed and needs a login', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
