import { expect, test } from 'vitest';
import { exportedActivity } from '@/checks/android/exported-activity';
import { FIXED, intentFilter, runCheck, VULNERABLE } from '../../support/android-apps';
import { element } from '../../support/android-resources';

test('fires on an exported screen, and not on the launcher', async () => {
  expect((await runCheck(exportedActivity, VULNERABLE)).places).toEqual(['com.example.shop.AdminActivity']);
});

test('fires on an activity that its own action exports', async () => {
  expect(
    (
      await runCheck(exportedActivity, {
        components: [element('activity', { name: '.Pay' }, intentFilter('com.example.PAY'))],
      })
    ).outcome,
  ).toBe('found');
});

test('fires on an alias, which inherits no permission', async () => {
  expect(
    (
      await runCheck(exportedActivity, {
        application: { permission: 'android.permission.DUMP' },
        components: [element('activity-alias', { name: '.Old', exported: true })],
      })
    ).outcome,
  ).toBe('found');
});

test('near miss: a share target', async () => {
  expect(
    (
      await runCheck(exportedActivity, {
        components: [element('activity', { name: '.Share' }, intentFilter('android.intent.action.SEND'))],
      })
    ).outcome,
  ).toBe('passed');
});

test('near miss: the screen is no longer exported', async () => {
  expect((await runCheck(exportedActivity, FIXED)).outcome).toBe('passed');
});
