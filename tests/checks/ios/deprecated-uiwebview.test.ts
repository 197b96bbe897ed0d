import { expect, test } from 'vitest';
import { deprecatedUiwebview } from '@/checks/ios/deprecated-uiwebview';
import { FIXED, runCheck, VULNERABLE } from '../../support/ios-apps';

test('fires on an import of the class', async () => {
  expect((await runCheck(deprecatedUiwebview, VULNERABLE)).places).toEqual([{ kind: 'file', path: 'Shop' }]);
});

test('near miss: WKWebView', async () => {
  expect((await runCheck(deprecatedUiwebview, FIXED)).outcome).toBe('passed');
});
