import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'elasticsearch-without-login';

test('fires on the health of the cluster', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['elasticsearch']);
});

test('near miss: 401 from the security realm', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
