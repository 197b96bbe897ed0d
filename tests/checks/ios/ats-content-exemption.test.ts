import { expect, test } from 'vitest';
import { atsContentExemption } from '@/checks/ios/ats-content-exemption';
import { runCheck, withTransport } from '../../support/ios-apps';

test('fires on the exemption for web views', async () => {
  expect(
    (await runCheck(atsContentExemption, withTransport({ NSAllowsArbitraryLoadsInWebContent: true }))).places,
  ).toEqual([{ kind: 'file', path: 'Info.plist', item: 'NSAllowsArbitraryLoadsInWebContent' }]);
});

test('near miss: local networking, and an exemption that is off', async () => {
  expect(
    (
      await runCheck(
        atsContentExemption,
        withTransport({ NSAllowsLocalNetworking: true, NSAllowsArbitraryLoadsForMedia: false }),
      )
    ).outcome,
  ).toBe('passed');
});
