import { expect, test } from 'vitest';
import { machoWithoutCanary } from '@/checks/ios/macho-without-canary';
import { binary, runCheck, VULNERABLE, withLibrary } from '../../support/ios-apps';

test('fires on Objective-C built without protection', async () => {
  expect((await runCheck(machoWithoutCanary, VULNERABLE)).places).toEqual([{ kind: 'file', path: 'Shop' }]);
});

test('fires on a C framework', async () => {
  expect((await runCheck(machoWithoutCanary, withLibrary('plain-library'))).places).toEqual([
    { kind: 'file', path: 'Frameworks/Kit.framework/Kit' },
  ]);
});

test('near miss: Swift and Dart binaries without canaries', async () => {
  expect((await runCheck(machoWithoutCanary, withLibrary('swift-library'))).outcome).toBe('passed');
  expect((await runCheck(machoWithoutCanary, withLibrary('dart-library'))).outcome).toBe('passed');
});

test('near miss: the Swift runtime, which Apple builds', async () => {
  expect(
    (
      await runCheck(machoWithoutCanary, {
        files: { 'Frameworks/libswiftCore.dylib': binary('plain-library') },
      })
    ).outcome,
  ).toBe('passed');
});

test('does not apply to an app in Swift alone', async () => {
  expect((await runCheck(machoWithoutCanary, { files: { Shop: binary('swift-library') } })).outcome).toBe(
    'not_applicable',
  );
});
