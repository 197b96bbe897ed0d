import { expect, test } from 'vitest';
import { machoUnboundedCopy } from '@/checks/ios/macho-unbounded-copy';
import { runCheck, VULNERABLE, withLibrary } from '../../support/ios-apps';

test('fires on strcpy', async () => {
  const { findings, places } = await runCheck(machoUnboundedCopy, VULNERABLE);
  expect(places).toMatchObject([{ path: 'Shop' }]);
  expect(JSON.stringify(findings[0].evidence)).toContain('Imports _strcpy');
});

test('near miss: fgets, __strcpy_chk and malloc_size, as symbols match whole', async () => {
  expect((await runCheck(machoUnboundedCopy, withLibrary('swift-library'))).outcome).toBe('passed');
});
