import { expect, test } from 'vitest';
import { emptyUsageDescription } from '@/checks/ios/empty-usage-description';
import { plist, runCheck, VULNERABLE } from '../../support/ios-apps';

test('fires on an empty text', async () => {
  expect((await runCheck(emptyUsageDescription, VULNERABLE)).places).toEqual([
    { kind: 'file', path: 'Info.plist', item: 'NSCameraUsageDescription' },
  ]);
});

test('fires on a build variable that was left unfilled', async () => {
  expect(
    (await runCheck(emptyUsageDescription, { info: { NSCameraUsageDescription: '$(CAMERA_REASON)' } }))
      .outcome,
  ).toBe('found');
});

test('only informs when a translation may hold the text', async () => {
  const app = { info: { NSCameraUsageDescription: '' }, files: { 'en.lproj/InfoPlist.strings': plist({}) } };
  expect((await runCheck(emptyUsageDescription, app)).findings).toMatchObject([{ risk: 'INFO' }]);
});

test('near miss: a short reason', async () => {
  expect(
    (await runCheck(emptyUsageDescription, { info: { NSCameraUsageDescription: '扫码' } })).outcome,
  ).toBe('passed');
});
