import { onTestFinished } from 'vitest';
import { describePlace } from '@/domain/place';
import { crashesIn } from '@/gather/device/crashes';
import { scanOnDevice } from '@/scan/device/run';
import { VULNERABLE } from '../android-apps';
import { startAdbServer } from './adb-server';
import { FakeDevice } from './device';

/** Gives the address of an adb server that closes when the test ends. */
export async function serveDevices(...devices) {
  const { address, close } = await startAdbServer(devices);
  onTestFinished(close);
  return address;
}

export function devicePlan(adb, { path = VULNERABLE, hosts, credentials, scope, ...more } = {}) {
  return {
    adb,
    target: { kind: 'android', path, name: 'shop.apk', hosts, credentials },
    scope: { allowPrivate: 'any', exclude: [], rate: 0, ...scope },
    keepsRecords: true,
    ...more,
  };
}

/** The part of a Full Scan that needs the device, in this process. */
export async function runOn(adb, { named = [], ...options } = {}) {
  const events = [];
  const { judged, ...notes } = await scanOnDevice(
    devicePlan(adb, options),
    named,
    () => undefined,
    (event) => events.push(event),
  );
  const pages = events.flatMap(({ records }) => records ?? []);
  return {
    ...judged,
    ...notes,
    events,
    nodes: pages.flatMap(({ node }) => node ?? []),
    lines: pages.flatMap(({ lines }) => lines),
    exchanges: events.flatMap(({ exchanges }) => exchanges ?? []),
    of: (checkId) => judged.coverage.find((one) => one.checkId === checkId),
  };
}

/** What a check says of an app with one screen that does `start` when it is started. */
export async function checkRun(check, start, { device, app, ...options } = {}) {
  const described = {
    ...app,
    async start(running) {
      running.replace('only');
      await start(running);
    },
    screens: { only: { views: [{ text: 'Refresh', tap() {} }] } },
  };
  const run = await runOn(await serveDevices(new FakeDevice({ ...device, app: described })), options);
  const findings = run.findings.filter(({ checkId }) => checkId === check.id);
  return { ...run.of(check.id), findings, places: findings.map(({ place }) => describePlace(place)) };
}

/** The places at which a check reports a crash, given one message of the app's log. */
export function crashPlaces(check, priority, tag, text) {
  const entries = text.split('\n').map((message, line) => ({ line, priority, tag, message }));
  return check
    .judge({ crashes: crashesIn(entries, () => undefined) })
    .map(({ place }) => describePlace(place));
}
