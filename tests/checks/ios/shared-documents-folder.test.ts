import { expect, test } from 'vitest';
import { sharedDocumentsFolder } from '@/checks/ios/shared-documents-folder';
import { runCheck, VULNERABLE } from '../../support/ios-apps';

test('fires on UIFileSharingEnabled', async () => {
  expect((await runCheck(sharedDocumentsFolder, VULNERABLE)).places).toEqual([
    { kind: 'file', path: 'Info.plist' },
  ]);
});

test('near miss: opening documents in place shares no folder', async () => {
  expect(
    (
      await runCheck(sharedDocumentsFolder, {
        info: { UIFileSharingEnabled: false, LSSupportsOpeningDocumentsInPlace: true },
      })
    ).outcome,
  ).toBe('passed');
});
