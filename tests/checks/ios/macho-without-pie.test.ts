import { expect, test } from 'vitest';
import { machoWithoutPie } from '@/checks/ios/macho-without-pie';
import { binary, runCheck, withLibrary } from '../../support/ios-apps';

test('fires on the one slice of a fat file that lacks the flag', async () => {
  const { findings } = await runCheck(machoWithoutPie, { files: { Shop: binary('fat-simulator') } });
  expect(findings[0].evidence[0].rows.map(([cpu]) => cpu)).toEqual(['x86_64']);
});

test('near miss: a library, which never carries the flag', async () => {
  expect((await runCheck(machoWithoutPie, withLibrary('plain-library'))).outcome).toBe('passed');
});
