import { expect, test } from 'vitest';
import { unsignedMacho } from '@/checks/ios/unsigned-macho';
import { binary, FIXED, runCheck, withLibrary } from '../../support/ios-apps';

test('fires on a framework with no signature', async () => {
  expect((await runCheck(unsignedMacho, withLibrary('plain-library'))).places).toEqual([
    { kind: 'file', path: 'Frameworks/Kit.framework/Kit' },
  ]);
});

test('fires on an ad hoc signature in a device build', async () => {
  const { findings, places } = await runCheck(unsignedMacho, { files: { Shop: binary('ad-hoc') } });
  expect(places).toMatchObject([{ path: 'Shop' }]);
  expect(JSON.stringify(findings[0].evidence)).toContain('ad hoc');
});

test('near miss: an ad hoc signature in a simulator build', async () => {
  expect((await runCheck(unsignedMacho, { files: { Shop: binary('fat-simulator') } })).outcome).toBe(
    'passed',
  );
});

test('near miss: a signature with a certificate', async () => {
  expect((await runCheck(unsignedMacho, FIXED)).outcome).toBe('passed');
});
