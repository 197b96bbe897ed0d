import { expect, test } from 'vitest';
import { apkResourceSecret } from '@/checks/android/apk-resource-secret';
import { FIXED, runCheck, VULNERABLE } from '../../support/android-apps';
import { element } from '../../support/android-resources';

test('fires on a string resource and on an asset', async () => {
  expect((await runCheck(apkResourceSecret, VULNERABLE)).places).toEqual([
    'resources.arsc \u00b7 string/backup_key',
    'assets/config.json \u00b7 aws-access-key',
  ]);
});

test('fires on a value in the manifest', async () => {
  expect(
    (
      await runCheck(apkResourceSecret, {
        components: [element('meta-data', { name: 'key', value: 'AKIAMADEUPFORSHOP222' })],
      })
    ).places,
  ).toEqual(['AndroidManifest.xml \u00b7 aws-access-key']);
});

test('near miss: a publishable key', async () => {
  expect((await runCheck(apkResourceSecret, FIXED)).outcome).toBe('passed');
});
