import { expect, test } from 'vitest';
import { weakComponentPermission } from '@/checks/android/weak-component-permission';
import { FIXED, LEGACY, runCheck, VULNERABLE } from '../../support/android-apps';
import { element } from '../../support/android-resources';

test("fires on the app's own normal permission", async () => {
  expect((await runCheck(weakComponentPermission, VULNERABLE)).places).toEqual([
    'com.example.shop.SyncService',
  ]);
});

test('fires on INTERNET, inherited from the application', async () => {
  expect((await runCheck(weakComponentPermission, LEGACY)).places).toEqual(['com.example.legacy.Implicit']);
});

test('rates a permission that the user must grant lower', async () => {
  const service = element('service', {
    name: '.Record',
    exported: true,
    permission: 'android.permission.RECORD_AUDIO',
  });
  expect((await runCheck(weakComponentPermission, { components: [service] })).findings).toMatchObject([
    { risk: 'LOW' },
  ]);
});

test('near miss: permissions of the signature level', async () => {
  expect((await runCheck(weakComponentPermission, FIXED)).outcome).toBe('passed');
});
