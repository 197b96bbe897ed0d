import { expect, test } from 'vitest';
import { debuggableApp } from '@/checks/android/debuggable-app';
import { FIXED, INDIRECT, runCheck, VULNERABLE } from '../../support/android-apps';

test('fires on the flag, and highlights it', async () => {
  const [excerpt] = (await runCheck(debuggableApp, VULNERABLE)).findings[0].evidence;
  expect(excerpt.highlight.map((line) => excerpt.text.split('\n')[line].trim())).toEqual([
    'android:debuggable="true"',
  ]);
});

test('fires on a flag given as a resource', async () => {
  expect((await runCheck(debuggableApp, INDIRECT)).outcome).toBe('found');
});

test('near miss: the flag is present and false', async () => {
  expect((await runCheck(debuggableApp, FIXED)).outcome).toBe('passed');
});
