import { expect, test } from 'vitest';
import { secretInSharedFile } from '@/checks/device/secret-in-shared-file';
import { checkRun } from '../../support/devices/scan';
import { SESSION } from '../../support/devices/shop';

const writing = (...paths) =>
  checkRun(secretInSharedFile, (app) => paths.forEach((path) => app.save(path, `{"token":"${SESSION}"}`)));

test("fires in the app's folder, and tentatively where any app may write", async () => {
  const { findings } = await writing('/sdcard/Android/data/com.example.shop/files/s.json', '/sdcard/s.json');
  expect(findings.map(({ risk }) => risk)).toEqual(['MEDIUM', 'POTENTIALLY']);
});

test("near miss: another app's folder, and the app's private one", async () => {
  expect((await writing('/sdcard/Android/data/com.example.mail/s.json', 'files/s.json')).outcome).toBe(
    'passed',
  );
});
