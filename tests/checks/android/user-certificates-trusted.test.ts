import { expect, test } from 'vitest';
import { userCertificatesTrusted } from '@/checks/android/user-certificates-trusted';
import { FIXED, runCheck, VULNERABLE, withConfig } from '../../support/android-apps';
import { element } from '../../support/android-resources';

test('fires once on the base config', async () => {
  expect((await runCheck(userCertificatesTrusted, VULNERABLE)).places).toEqual(['']);
});

test("fires on an old target's default", async () => {
  expect((await runCheck(userCertificatesTrusted, { target: 23 })).outcome).toBe('found');
});

test('fires on one domain', async () => {
  const anchors = element('trust-anchors', {}, element('certificates', { src: 'user' }));
  const app = withConfig([element('domain-config', {}, element('domain', {}, 'API.example.com'), anchors)]);
  expect((await runCheck(userCertificatesTrusted, app)).places).toEqual(['api.example.com']);
});

test('near miss: they are trusted only while debugging', async () => {
  expect((await runCheck(userCertificatesTrusted, FIXED)).outcome).toBe('passed');
});
