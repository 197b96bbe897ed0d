import { expect, test } from 'vitest';
import { cleartextDomain } from '@/checks/android/cleartext-domain';
import { FIXED, INDIRECT, runCheck } from '../../support/android-apps';

test('fires on an exception and on the domain that inherits it', async () => {
  expect((await runCheck(cleartextDomain, INDIRECT)).places).toEqual([
    'old.example.com',
    'inherits.example.com',
  ]);
});

test('near miss: an exception for localhost', async () => {
  expect((await runCheck(cleartextDomain, FIXED)).outcome).toBe('passed');
});
