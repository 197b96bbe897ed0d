import { expect, test } from 'vitest';
import { debuggerEntitlement } from '@/checks/ios/debugger-entitlement';
import { FIXED, runCheck, VULNERABLE } from '../../support/ios-apps';

test('fires on get-task-allow in the code signature', async () => {
  const { findings, places } = await runCheck(debuggerEntitlement, VULNERABLE);
  expect(places).toMatchObject([{ path: 'Shop' }]);
  expect(JSON.stringify(findings[0].evidence)).toContain('get-task-allow');
});

test('near miss: the entitlement is present but false', async () => {
  expect((await runCheck(debuggerEntitlement, FIXED)).outcome).toBe('passed');
});
