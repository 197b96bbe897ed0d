import { expect, test } from 'vitest';
import { exportedProvider } from '@/checks/android/exported-provider';
import { LEGACY, runCheck, VULNERABLE } from '../../support/android-apps';
import { element } from '../../support/android-resources';

test('fires on an open provider', async () => {
  expect((await runCheck(exportedProvider, VULNERABLE)).places).toEqual(['com.example.shop.OrdersProvider']);
});

test('fires on a provider that an old target exports, and says which access is open', async () => {
  expect((await runCheck(exportedProvider, LEGACY)).findings).toMatchObject([
    { message: 'Any app can write to com.example.legacy.Notes.' },
  ]);
});

test('is only a potential finding when some paths are guarded', async () => {
  const provider = element('provider', { name: '.Notes', exported: true }, element('path-permission'));
  expect((await runCheck(exportedProvider, { components: [provider] })).findings).toMatchObject([
    { risk: 'POTENTIALLY' },
  ]);
});

test('near miss: both kinds of access are guarded', async () => {
  expect(
    (
      await runCheck(exportedProvider, {
        components: [
          element('provider', {
            name: '.Notes',
            exported: true,
            readPermission: 'a.READ',
            writePermission: 'a.WRITE',
          }),
        ],
      })
    ).outcome,
  ).toBe('passed');
});

test('near miss: a newer target does not export it', async () => {
  expect(
    (await runCheck(exportedProvider, { components: [element('provider', { name: '.Notes' })] })).outcome,
  ).toBe('passed');
});
