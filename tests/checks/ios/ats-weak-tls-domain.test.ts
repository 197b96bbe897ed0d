import { expect, test } from 'vitest';
import { atsWeakTlsDomain } from '@/checks/ios/ats-weak-tls-domain';
import { runCheck, VULNERABLE, withTransport } from '../../support/ios-apps';

const withDomain = (domain, settings) => withTransport({ NSExceptionDomains: { [domain]: settings } });

test('fires on TLS 1.0', async () => {
  expect((await runCheck(atsWeakTlsDomain, VULNERABLE)).places).toEqual([
    { kind: 'file', path: 'Info.plist', item: 'legacy.shop.example.com' },
  ]);
});

test('fires when forward secrecy is waived', async () => {
  expect(
    (
      await runCheck(
        atsWeakTlsDomain,
        withDomain('example.com', { NSExceptionRequiresForwardSecrecy: false }),
      )
    ).outcome,
  ).toBe('found');
});

test('near miss: an entry that raises the minimum', async () => {
  expect(
    (
      await runCheck(
        atsWeakTlsDomain,
        withDomain('example.com', {
          NSExceptionMinimumTLSVersion: 'TLSv1.3',
          NSExceptionRequiresForwardSecrecy: true,
        }),
      )
    ).outcome,
  ).toBe('passed');
});
