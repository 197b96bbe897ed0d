// One run of an app on a device, from its start to what it left behind.
import type { AndroidDevice } from '@/domain/device';
import { Refusal } from '@/domain/errors';
import type { AppCrash } from '@/facts/device';
import { readDeviceLog, type DeviceLog } from '../capture/device-log';
import { crashesIn } from './crashes';
import { explore, type Exploration, type ExploreTools } from './explore';
import { followLog } from './logcat';
import type { Session } from './session';
import { readPrivateStorage, readSharedStorage, type StorageLook } from './storage';
import type { Traffic } from './traffic';
import { leakFinder } from './typed-secrets';

export interface AppRun {
  device: AndroidDevice;
  exploration: Exploration;
  traffic: Traffic;
  log: DeviceLog & { gap?: string };
  crashes: AppCrash[];
  /** Absent if the device failed before it was read. `own` is absent for a build that is not debuggable. */
  storage?: { own?: StorageLook; shared: StorageLook & { left: number } };
}

/** Where the device trusts the scan's authority, only another one shows whether the app checks certificates at all. */
async function tryStranger({ traffic, driver, device }: Session): Promise<void> {
  if (!device.rooted) return;
  await traffic.showStranger();
  await driver.launch();
  await driver.look();
}

export async function runApp(session: Session, tools: ExploreTools): Promise<AppRun> {
  const { shell, app, device, traffic, redactor, limits } = session;
  const find = leakFinder([...tools.credentials, ...tools.rules.flatMap(({ credentials }) => credentials)]);
  const follower = await followLog(shell, app, limits.logLines);
  const steps: { line: number; words: string }[] = [];
  const onStep: ExploreTools['onStep'] = (words, fraction) => {
    steps.push({ line: follower.count(), words });
    tools.onStep(words, fraction);
  };
  const exploration = await explore(session, { ...tools, onStep });

  let storage: AppRun['storage'];
  try {
    storage = {
      own: await readPrivateStorage(session, find),
      shared: await readSharedStorage(session, find),
    };
    onStep('Start the app with an unknown certificate', 1);
    await tryStranger(session);
    await shell.run(['am', 'force-stop', app.id]);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!exploration.failures.includes(error.message)) exploration.failures.push(error.message);
  }

  const { entries, gap } = await follower.stop();
  const context = { fileName: `Log of ${device.serial}`, appId: app.id, now: Date.now(), verifies: true };
  const log = readDeviceLog({ entries, device: device.serial }, { ...context, find, hide: redactor.text });
  const masked = entries.map((entry) => ({ ...entry, message: redactor.body(entry.message) }));
  const crashes = crashesIn(masked, (line) => steps.findLast((step) => step.line < line)?.words);
  return { device, exploration, traffic, log: { ...log, gap }, crashes, storage };
}
