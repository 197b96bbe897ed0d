import { expect, test } from 'vitest';
import { broadFileProvider } from '@/checks/android/broad-file-provider';
import { FIXED, runCheck, VULNERABLE, withSharedPath } from '../../support/android-apps';

test("fires on the device's root", async () => {
  expect((await runCheck(broadFileProvider, VULNERABLE)).places).toEqual([
    'androidx.core.content.FileProvider',
  ]);
});

test.each(['.', '/', './', '../'])('fires on the files folder, written as %s', async (path) => {
  expect((await runCheck(broadFileProvider, withSharedPath('files-path', path))).findings).toMatchObject([
    { risk: 'LOW' },
  ]);
});

test('near miss: one folder for sharing', async () => {
  expect((await runCheck(broadFileProvider, FIXED)).outcome).toBe('passed');
});

test('near miss: the whole cache', async () => {
  expect((await runCheck(broadFileProvider, withSharedPath('cache-path', '.'))).outcome).toBe('passed');
});
