// The devices of an adb server, outside any scan.
import { setTimeout as sleep } from 'node:timers/promises';
import type { DeviceList } from '@/domain/device';
import { Refusal } from '@/domain/errors';
import { openAdbServer, type AttachedDevice } from '@/net/adb';
import { inspect, tryClaim } from './claim';
import { readJournal, undoChanges } from './journal';

const TIDY_TRIES = 4;

/** It changes nothing on them. */
export async function listDevices(address: string): Promise<DeviceList> {
  const server = openAdbServer(address);
  try {
    return {
      devices: (await Promise.all((await server.devices()).map(inspect))).map(({ device }) => device),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { devices: [], problem: error.message };
  } finally {
    server.close();
  }
}

async function tidy(attached: AttachedDevice): Promise<void> {
  // The claim of a scan that was killed takes a moment to end.
  for (let tries = 0; tries < TIDY_TRIES; tries++) {
    const { device, shell } = await inspect(attached);
    if (!shell || !(await readJournal(shell))) return;
    const claim = device.state === 'FREE' && (await tryClaim(shell, device));
    if (claim) return void (await undoChanges(shell).finally(claim.release));
    await sleep(250);
  }
}

/** Undoes what scans that were cut off left on free devices. What it cannot undo, the next scan does. */
export async function tidyDevices(address: string): Promise<void> {
  const server = openAdbServer(address);
  await Promise.allSettled((await server.devices().catch(() => [])).map(tidy));
  server.close();
}
