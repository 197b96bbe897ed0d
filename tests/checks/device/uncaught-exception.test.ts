import { expect, test } from 'vitest';
import { uncaughtException } from '@/checks/device/uncaught-exception';
import { crashPlaces } from '../../support/devices/scan';
import { JAVA_CRASH } from '../../support/devices/shop';

test("fires at the app's own frame of the innermost cause", () => {
  expect(crashPlaces(uncaughtException, 'E', 'AndroidRuntime', JAVA_CRASH)).toEqual([
    'com.example.shop.Coupons · apply · java.lang.NumberFormatException',
  ]);
});

test('near miss: a trace that the app only logs', () => {
  expect(crashPlaces(uncaughtException, 'E', 'Coupons', JAVA_CRASH)).toEqual([]);
});
