import { expect, test } from 'vitest';
import { onPractice } from '../../support/service-scan';

const ID = 'telnet-service';

test('fires on Telnet options', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['telnet']);
});

test('near miss: SSH in its place', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});
