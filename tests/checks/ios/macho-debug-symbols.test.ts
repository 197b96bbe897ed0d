import { expect, test } from 'vitest';
import { machoDebugSymbols } from '@/checks/ios/macho-debug-symbols';
import { FIXED, runCheck, VULNERABLE } from '../../support/ios-apps';

test('fires on a debug map, and names its source file', async () => {
  const { findings, places } = await runCheck(machoDebugSymbols, VULNERABLE);
  expect(places).toMatchObject([{ path: 'Shop' }]);
  expect(JSON.stringify(findings[0].evidence)).toContain('/build/shop/shop.m');
});

test('near miss: the same build with its debug symbols removed', async () => {
  expect((await runCheck(machoDebugSymbols, FIXED)).outcome).toBe('passed');
});
