import { expect, test } from 'vitest';
import { onFacts, onPractice } from '../../support/service-scan';

const ID = 'public-database';

test.each([{ protocol: 'postgresql' }, { protocol: 'http', product: 'Elasticsearch' }])(
  'fires on %j at a public address',
  async (port) => {
    expect((await onFacts(ID, { ...port, isPublic: true })).findings).toMatchObject([{ risk: 'MEDIUM' }]);
  },
);

test('near miss: loopback, and another service at a public address', async () => {
  expect((await onPractice(ID, 'flawed')).outcome).toBe('passed');
  expect((await onFacts(ID, { protocol: 'ssh', isPublic: true })).outcome).toBe('passed');
});
