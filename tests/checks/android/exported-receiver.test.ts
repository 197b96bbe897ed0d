import { expect, test } from 'vitest';
import { exportedReceiver } from '@/checks/android/exported-receiver';
import { FIXED, intentFilter, runCheck, VULNERABLE } from '../../support/android-apps';
import { element } from '../../support/android-resources';

test("fires on a receiver of the app's own action", async () => {
  expect((await runCheck(exportedReceiver, VULNERABLE)).places).toEqual(['com.example.shop.CouponReceiver']);
});

test('fires on a receiver with no filter', async () => {
  expect(
    (
      await runCheck(exportedReceiver, {
        components: [element('receiver', { name: '.Sms', exported: true })],
      })
    ).outcome,
  ).toBe('found');
});

test("fires when an action of its own stands beside the system's", async () => {
  expect(
    (
      await runCheck(exportedReceiver, {
        components: [
          element(
            'receiver',
            { name: '.Boot' },
            intentFilter('android.intent.action.BOOT_COMPLETED'),
            intentFilter('com.example.RESET'),
          ),
        ],
      })
    ).outcome,
  ).toBe('found');
});

test('near miss: only Android sends BOOT_COMPLETED', async () => {
  expect((await runCheck(exportedReceiver, FIXED)).outcome).toBe('passed');
});
