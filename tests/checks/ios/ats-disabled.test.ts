import { expect, test } from 'vitest';
import { atsDisabled } from '@/checks/ios/ats-disabled';
import { plist, runCheck, VULNERABLE, withTransport } from '../../support/ios-apps';

test('fires on the blanket key, and highlights it', async () => {
  const [
    {
      evidence: [excerpt],
    },
  ] = (await runCheck(atsDisabled, VULNERABLE)).findings;
  expect(excerpt.highlight.map((line) => excerpt.text.split('\n')[line].trim())).toEqual([
    '<key>NSAllowsArbitraryLoads</key>',
    '<true/>',
  ]);
});

test('fires in an app extension, on a switch written as text', async () => {
  const info = plist({ NSAppTransportSecurity: { NSAllowsArbitraryLoads: 'YES' } });
  expect((await runCheck(atsDisabled, { files: { 'PlugIns/Share.appex/Info.plist': info } })).places).toEqual(
    [{ kind: 'file', path: 'PlugIns/Share.appex/Info.plist' }],
  );
});

test('fires despite a narrower key when the app runs on iOS 9', async () => {
  expect(
    (
      await runCheck(
        atsDisabled,
        withTransport(
          { NSAllowsArbitraryLoads: true, NSAllowsLocalNetworking: true },
          { MinimumOSVersion: '9.0' },
        ),
      )
    ).outcome,
  ).toBe('found');
});

test('near miss: a narrower key makes iOS ignore the blanket one', async () => {
  expect(
    (
      await runCheck(
        atsDisabled,
        withTransport({ NSAllowsArbitraryLoads: true, NSAllowsArbitraryLoadsInWebContent: false }),
      )
    ).outcome,
  ).toBe('passed');
});

test('near miss: the key is off', async () => {
  expect((await runCheck(atsDisabled, withTransport({ NSAllowsArbitraryLoads: false }))).outcome).toBe(
    'passed',
  );
});
