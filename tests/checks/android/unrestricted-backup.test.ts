import { expect, test } from 'vitest';
import { unrestrictedBackup } from '@/checks/android/unrestricted-backup';
import { FIXED, INDIRECT, runCheck, VULNERABLE } from '../../support/android-apps';

test('fires when the manifest says nothing', async () => {
  expect((await runCheck(unrestrictedBackup, VULNERABLE)).outcome).toBe('found');
});

test('fires on rules that older devices ignore', async () => {
  expect(
    (await runCheck(unrestrictedBackup, { application: { dataExtractionRules: 'res/r.xml' } })).outcome,
  ).toBe('found');
});

test('fires on a switch in the place of rules', async () => {
  expect((await runCheck(unrestrictedBackup, { application: { fullBackupContent: true } })).outcome).toBe(
    'found',
  );
});

test('near miss: backups are off', async () => {
  expect((await runCheck(unrestrictedBackup, FIXED)).outcome).toBe('passed');
});

test('near miss: rules limit them', async () => {
  expect((await runCheck(unrestrictedBackup, INDIRECT)).outcome).toBe('passed');
});

test('near miss: every supported device reads the newer rules', async () => {
  expect(
    (await runCheck(unrestrictedBackup, { min: 31, application: { dataExtractionRules: 'res/r.xml' } }))
      .outcome,
  ).toBe('passed');
});
