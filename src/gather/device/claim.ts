// One scan at a time on a device. A claim is a process on the device that lasts as long as its connection, so every
// Glacis that reaches the device sees it, and one that is killed leaves none.
import { randomBytes, randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEVICE_LIMITS, DEVICE_STATE_LABELS, isUsable, type AndroidDevice } from '@/domain/device';
import { Refusal } from '@/domain/errors';
import type { AdbServer, AttachedDevice, DeviceShell } from '@/net/adb';

/** An app can name a process as it likes, but cannot run one as these users. */
const CLAIM = /^\s*(?:shell|root)\s.*\bglacis-claim-([\da-f]{16})\b/gm;
/** It also ends by itself, should its machine vanish without closing the connection. */
const HOLD = 'echo held; read -t 3600 line';

export interface Claim {
  shell: DeviceShell;
  device: AndroidDevice;
  release(): Promise<void>;
}

async function claimsOn(shell: DeviceShell): Promise<Set<string | undefined>> {
  const { text } = await shell.run(['ps', '-A', '-w', '-o', 'USER,ARGS']);
  return new Set(Array.from(text.matchAll(CLAIM), ([, token]) => token));
}

export async function inspect(
  attached: AttachedDevice,
): Promise<{ device: AndroidDevice; shell?: DeviceShell }> {
  const { serial, model, state } = attached;
  if (state !== 'device')
    return { device: { serial, model, state: state === 'offline' ? 'OFFLINE' : 'UNAUTHORISED' } };
  try {
    const shell = await attached.open();
    const ask = async (...words: string[]): Promise<string> => (await shell.run(words, { seconds: 10 })).text;
    const [level, release, booted, user] = await Promise.all([
      ask('getprop', 'ro.build.version.sdk'),
      ask('getprop', 'ro.build.version.release'),
      ask('getprop', 'sys.boot_completed'),
      ask('id', '-u'),
    ]);
    const known = { serial, model, release: release.slice(0, 20), rooted: user === '0' };
    if (booted !== '1') return { device: { ...known, state: 'OFFLINE' } };
    if (Number(level) < DEVICE_LIMITS.minApiLevel) return { device: { ...known, state: 'TOO_OLD' } };
    return { shell, device: { ...known, state: (await claimsOn(shell)).size > 0 ? 'BUSY' : 'FREE' } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { device: { serial, model, state: error.message.endsWith('too old.') ? 'TOO_OLD' : 'OFFLINE' } };
  }
}

/** It claims first and looks second, so of two that claim at once, at least one sees the other and steps back. */
export async function tryClaim(shell: DeviceShell, device: AndroidDevice): Promise<Claim | undefined> {
  const token = randomBytes(8).toString('hex');
  let onHeld = (): void => undefined;
  const held = new Promise<void>((resolve) => (onHeld = resolve));
  const holder = await shell.start(['sh', '-c', HOLD, `glacis-claim-${token}`], () => onHeld());
  // Whoever has the device next must not have it changed under them.
  void holder.ended.then(() => shell.abandon(`The connection to the device ${shell.serial} was lost.`));
  const atMost = (seconds: number): Promise<void> => sleep(seconds * 1000, undefined, { ref: false });
  async function release(): Promise<void> {
    holder.stop();
    await Promise.race([holder.ended, atMost(2)]);
  }
  await Promise.race([held, holder.ended, atMost(30)]);
  const claims = await claimsOn(shell);
  if (claims.size === 1 && claims.has(token)) return { shell, device, release };
  await release();
  return undefined;
}

export interface Wanted {
  waitSeconds: number;
  /** Makes a claimed device ready, or says why it will not do. */
  prepare(claim: Claim): Promise<string | undefined>;
  onWait(): void;
}

/** Waits while a device that may do is in use. Refuses, with the reason, if there is none. */
export async function claimDevice(
  server: AdbServer,
  { waitSeconds, prepare, onWait }: Wanted,
): Promise<Claim> {
  const end = Date.now() + waitSeconds * 1000;
  const unfit = new Map<string, string>();
  for (;;) {
    const found = await Promise.all((await server.devices()).map(inspect));
    for (const { device, shell } of found) {
      if (!shell || device.state !== 'FREE' || unfit.has(device.serial)) continue;
      const claim = await tryClaim(shell, device);
      if (!claim) continue;
      const reason = await prepare(claim).catch((error: unknown) => {
        if (error instanceof Refusal) return error.message;
        throw error;
      });
      if (reason === undefined) return claim;
      unfit.set(device.serial, reason);
      await claim.release();
    }
    const devices = found.map(({ device }) => device);
    if (!devices.some((device) => isUsable(device) && !unfit.has(device.serial))) {
      const reasons = devices.map(
        ({ serial, state }) => unfit.get(serial) ?? `The device ${serial}: ${DEVICE_STATE_LABELS[state]}.`,
      );
      throw new Refusal(reasons.join(' ') || 'The adb server has no device.');
    }
    if (Date.now() >= end) throw new Refusal(`No device became free in ${waitSeconds} seconds.`);
    onWait();
    await sleep(randomInt(300, 1500));
  }
}
