import { expect, test } from 'vitest';
import { customUrlScheme } from '@/checks/ios/custom-url-scheme';
import { runCheck, VULNERABLE } from '../../support/ios-apps';

test('fires on a scheme of its own', async () => {
  expect((await runCheck(customUrlScheme, VULNERABLE)).places).toEqual([
    { kind: 'file', path: 'Info.plist', item: 'shop' },
  ]);
});

test('near miss: a web scheme, and a scheme that the app only queries', async () => {
  expect(
    (
      await runCheck(customUrlScheme, {
        info: {
          CFBundleURLTypes: [{ CFBundleURLSchemes: ['https'] }],
          LSApplicationQueriesSchemes: ['maps'],
        },
      })
    ).outcome,
  ).toBe('passed');
});
