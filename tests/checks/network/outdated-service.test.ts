import { expect, test } from 'vitest';
import { onFacts, onPractice } from '../../support/service-scan';

const ID = 'outdated-service';

test('fires on OpenSSH 5.3', async () => {
  expect((await onPractice(ID, 'flawed')).firing).toEqual(['ssh']);
});

test('near miss: current versions', async () => {
  expect((await onPractice(ID, 'correct')).outcome).toBe('passed');
});

test('a version alone earns Potentially', async () => {
  const { findings } = await onFacts(ID, { product: 'OpenSSH', version: '7.6p1' });
  expect(findings).toMatchObject([{ risk: 'POTENTIALLY', confidence: 'tentative' }]);
});

test.each([
  [{ product: 'nginx' }, 'not_applicable'],
  [{ product: 'nginx', version: '1.20.1' }, 'passed'],
  [{ product: 'Exim', version: '4.94' }, 'found'],
])('judges %j as %s', async (facts, outcome) => {
  expect((await onFacts(ID, facts)).outcome).toBe(outcome);
});
