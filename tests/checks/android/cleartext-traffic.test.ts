import { expect, test } from 'vitest';
import { cleartextTraffic } from '@/checks/android/cleartext-traffic';
import { INDIRECT, runCheck, VULNERABLE, withConfig } from '../../support/android-apps';

test('fires on the base config', async () => {
  expect((await runCheck(cleartextTraffic, VULNERABLE)).outcome).toBe('found');
});

test("fires on the manifest's flag", async () => {
  expect((await runCheck(cleartextTraffic, { application: { usesCleartextTraffic: true } })).outcome).toBe(
    'found',
  );
});

test("fires on an old target's default", async () => {
  expect((await runCheck(cleartextTraffic, { target: 27 })).outcome).toBe('found');
});

test('near miss: an old target that opts out', async () => {
  expect(
    (await runCheck(cleartextTraffic, { target: 27, application: { usesCleartextTraffic: false } })).outcome,
  ).toBe('passed');
});

test('near miss: the config overrides the flag', async () => {
  expect((await runCheck(cleartextTraffic, withConfig([], { usesCleartextTraffic: true }))).outcome).toBe(
    'passed',
  );
});

test('near miss: the permissive config is not the one that the manifest names', async () => {
  expect((await runCheck(cleartextTraffic, INDIRECT)).outcome).toBe('passed');
});

test('near miss: the app has no network access', async () => {
  expect((await runCheck(cleartextTraffic, { target: 27, permissions: [] })).outcome).toBe('not_applicable');
});
