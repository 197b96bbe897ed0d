import { expect, test } from 'vitest';
import { onFacts, onPractice } from '../../support/service-scan';

const ID = 'weak-ssh-key-exchange';

test('fires on group 1', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['ssh']);
});

test('near miss: Curve25519', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});

test.each([
  [{ keyExchanges: ['diffie-hellman-group-exchange-sha1'] }, 'found'],
  [{ keyExchanges: ['diffie-hellman-group14-sha256'] }, 'passed'],
])('judges %j as %s', async (facts, outcome) => {
  expect((await onFacts(ID, {}, facts)).outcome).toBe(outcome);
});
