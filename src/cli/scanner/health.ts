import { statfs } from 'node:fs/promises';
import os from 'node:os';
import type { ScannerHealth } from '@/domain/scanner';
import { findChromium } from '@/net/chromium';
import type { MachineSettings } from '@/scan/machine';

function cpuTimes(): { idle: number; all: number } {
  const times = os.cpus().map((cpu) => cpu.times);
  return {
    idle: times.reduce((sum, { idle }) => sum + idle, 0),
    all: times.reduce((sum, { user, nice, sys, idle, irq }) => sum + user + nice + sys + idle + irq, 0),
  };
}

/** Each reading gives the processors' use since the one before. */
export function healthMeter(machine: MachineSettings, maxScans: number): () => Promise<ScannerHealth> {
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
      devices: [],
      maxScans,
    };
  };
}
