import { expect, test } from 'vitest';
import { unverifiedAppLink } from '@/checks/android/unverified-app-link';
import { FIXED, INDIRECT, runCheck, VULNERABLE } from '../../support/android-apps';

test('fires on a link without autoVerify', async () => {
  expect((await runCheck(unverifiedAppLink, VULNERABLE)).places).toEqual(['shop.example.com']);
});

test('fires on a host given as a resource', async () => {
  expect((await runCheck(unverifiedAppLink, INDIRECT)).places).toEqual(['links.example.com']);
});

test('near miss: the link is verified', async () => {
  expect((await runCheck(unverifiedAppLink, FIXED)).outcome).toBe('passed');
});
