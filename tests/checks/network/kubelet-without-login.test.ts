import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'kubelet-without-login';

test('fires on a list of pods', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['kubelet']);
});

test('near miss: 401', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('not_applicable');
});
