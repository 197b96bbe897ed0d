import { expect, test } from 'vitest';
import { atsCleartextDomain } from '@/checks/ios/ats-cleartext-domain';
import { runCheck, VULNERABLE, withTransport } from '../../support/ios-apps';

const withDomain = (domain, settings) => withTransport({ NSExceptionDomains: { [domain]: settings } });

test('fires on an exception for HTTP', async () => {
  expect((await runCheck(atsCleartextDomain, VULNERABLE)).places).toEqual([
    { kind: 'file', path: 'Info.plist', item: 'legacy.shop.example.com' },
  ]);
});

test('fires on an older spelling of the key', async () => {
  expect(
    (
      await runCheck(
        atsCleartextDomain,
        withDomain('CDN.example.com', { NSTemporaryExceptionAllowsInsecureHTTPLoads: true }),
      )
    ).places,
  ).toEqual([{ kind: 'file', path: 'Info.plist', item: 'cdn.example.com' }]);
});

test('near miss: localhost, which app templates exempt', async () => {
  expect(
    (
      await runCheck(
        atsCleartextDomain,
        withDomain('localhost', { NSExceptionAllowsInsecureHTTPLoads: true }),
      )
    ).outcome,
  ).toBe('passed');
});

test('near miss: an entry that forbids HTTP', async () => {
  expect(
    (
      await runCheck(
        atsCleartextDomain,
        withDomain('example.com', { NSExceptionAllowsInsecureHTTPLoads: false }),
      )
    ).outcome,
  ).toBe('passed');
});
