import { statfs } from 'node:fs/promises';
import os from 'node:os';
import { describeDevice, isUsable } from '@/domain/device';
import type { ScannerHealth } from '@/domain/scanner';
import { findChromium } from '@/net/chromium';
import { devicesAt } from '@/scan/device/fleet';
import type { MachineSettings } from '@/scan/machine';

const LIST_DEVICES_EVERY_MS = 15_000;
const MAX_DEVICES = 100;

/** Gives the last list at once, so that a device that hangs holds up no poll. */
function deviceWatch(adb?: string): () => string[] {
  let [names, due]: [string[], number] = [[], 0];
  return () => {
    if (!adb || Date.now() < due) return names;
    due = Infinity;
    void devicesAt(adb)
      .catch(() => ({ devices: [] }))
      .then(({ devices }) => {
        names = devices
          .filter(isUsable)
          .slice(0, MAX_DEVICES)
          .map((device) => describeDevice(device).slice(0, 255));
        due = Date.now() + LIST_DEVICES_EVERY_MS;
      });
    return names;
  };
}

function cpuTimes(): { idle: number; all: number } {
  const times = os.cpus().map((cpu) => cpu.times);
  return {
    idle: times.reduce((sum, { idle }) => sum + idle, 0),
    all: times.reduce((sum, { user, nice, sys, idle, irq }) => sum + user + nice + sys + idle + irq, 0),
  };
}

/** Each reading gives the processors' use since the one before. */
export function healthMeter(machine: MachineSettings, maxScans: number): () => Promise<ScannerHealth> {
  const devices = deviceWatch(machine.adb);
  let before = { idle: 0, all: 0 };
  return async () => {
    const now = cpuTimes();
    const idleShare = now.all > before.all ? (now.idle - before.idle) / (now.all - before.all) : 1;
    before = now;
    const disk = await statfs(os.tmpdir()).catch(() => ({ bsize: 0, blocks: 0, bavail: 0 }));
    return {
      host: os.hostname(),
      platform: `${os.type()} ${os.arch()}`,
      cpuCount: os.availableParallelism(),
      cpuPercent: Math.round(100 * Math.min(Math.max(1 - idleShare, 0), 1)),
      memoryBytes: os.totalmem(),
      freeMemoryBytes: os.freemem(),
      diskBytes: disk.blocks * disk.bsize,
      freeDiskBytes: disk.bavail * disk.bsize,
      allowedRanges: machine.allowPrivate,
      dnsServer: machine.dnsServer,
      hasChromium: 'path' in findChromium(),
      devices: devices(),
      maxScans,
    };
  };
}
