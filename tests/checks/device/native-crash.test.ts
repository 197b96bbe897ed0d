import { expect, test } from 'vitest';
import { nativeCrash } from '@/checks/device/native-crash';
import { crashPlaces } from '../../support/devices/scan';

const BACKTRACE = `pid: 4000, tid: 4000, name: example.shop  >>> com.example.shop <<<
signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0
backtrace:
      #00 pc 000000000004a1c0  /apex/com.android.runtime/lib64/bionic/libc.so (strlen+16)
      #01 pc 0000000000001f2c  /data/app/~~a==/com.example.shop-b==/base.apk!libscan.so (parse_code+44)`;

test("fires on a signal, at the app's own library", () => {
  expect(crashPlaces(nativeCrash, 'F', 'DEBUG', BACKTRACE)).toEqual(['SIGSEGV libscan.so parse_code']);
});

test('near miss: a backtrace that the app logs and survives', () => {
  expect(crashPlaces(nativeCrash, 'W', 'Watchdog', BACKTRACE)).toEqual([]);
});
