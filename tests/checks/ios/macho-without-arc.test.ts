import { expect, test } from 'vitest';
import { machoWithoutArc } from '@/checks/ios/macho-without-arc';
import { runCheck, VULNERABLE, withLibrary } from '../../support/ios-apps';

test('fires on a class compiled without ARC', async () => {
  const { findings, places } = await runCheck(machoWithoutArc, VULNERABLE);
  expect(places).toMatchObject([{ path: 'Shop' }]);
  expect(JSON.stringify(findings[0].evidence)).toContain('ShopCart');
});

test('near miss: ARC in the app, and a C framework that has no objects', async () => {
  expect((await runCheck(machoWithoutArc, withLibrary('plain-library'))).outcome).toBe('passed');
});
