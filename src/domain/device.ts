import { hostAsset } from './asset';
import { Refusal } from './errors';

/** docs/devices.md states each of these. */
export const DEVICE_LIMITS = {
  /** Android 9. */
  minApiLevel: 28,
  hosts: 50,
  waitSeconds: 600,
  exploreSeconds: 600,
  screens: 50,
  moves: 200,
  controlsPerScreen: 30,
  /** How often a step looks for its element. Each look waits for the screen to stand still. */
  looks: 8,
  imageBytes: 16 * 1024 ** 2,
  logLines: 20_000,
  stackTraces: 500,
  requests: 5000,
  files: 300,
  fileBytes: 1024 ** 2,
};
export type DeviceLimits = typeof DEVICE_LIMITS;

export const DEVICE_STATES = ['FREE', 'BUSY', 'UNAUTHORISED', 'OFFLINE', 'TOO_OLD'] as const;
export type DeviceState = (typeof DEVICE_STATES)[number];

export const DEVICE_STATE_LABELS: Record<DeviceState, string> = {
  FREE: 'Free',
  BUSY: 'In use',
  UNAUTHORISED: 'Not authorised',
  OFFLINE: 'Offline',
  TOO_OLD: 'Older than Android 9',
};

export interface AndroidDevice {
  serial: string;
  state: DeviceState;
  model?: string;
  /** Such as `14`. */
  release?: string;
  /** adb runs as root there, so a scan can add its certificate authority. */
  rooted?: boolean;
}

/** What an adb server has, or why it could not say. */
export interface DeviceList {
  devices: AndroidDevice[];
  problem?: string;
}

export const isUsable = ({ state }: { state: DeviceState }): boolean => state === 'FREE' || state === 'BUSY';

/** As `Pixel 7, Android 14 (emulator-5554): Free`. */
export function describeDevice({ serial, model, release, state }: AndroidDevice): string {
  const name = [model, release && `Android ${release}`].filter(Boolean).join(', ');
  return `${name.slice(0, 80)} (${serial.slice(0, 80)}): ${DEVICE_STATE_LABELS[state]}`;
}

export function parseAdbAddress(typed: string): { host: string; port: number } {
  const [, name, bracketed, port] = /^(?:([\w.-]+)|\[([\da-f:.]+)\]):(\d{1,5})$/i.exec(typed.trim()) ?? [];
  const host = name ?? bracketed;
  if (!host || Number(port) < 1 || Number(port) > 65_535)
    throw new Refusal('Write the adb server as HOST:PORT, such as 127.0.0.1:5037.');
  return { host, port: Number(port) };
}

/** The hosts that an app may reach, each once. Of a URL, its host counts. */
export function parseAppHosts(typed: readonly string[]): string[] {
  const entries = typed.flatMap((line) => line.split(/[\s,;]+/)).filter(Boolean);
  if (entries.length > DEVICE_LIMITS.hosts)
    throw new Refusal(`A scan takes at most ${DEVICE_LIMITS.hosts} hosts for its app.`);
  const hosts = entries.map((entry) => {
    const host = /^https?:\/\//i.test(entry) && URL.canParse(entry) ? new URL(entry).hostname : entry;
    if (/[*/]/.test(host))
      throw new Refusal(`"${entry.slice(0, 100)}" is not one host. Name each, such as api.example.com.`);
    return hostAsset(host).key;
  });
  return [...new Set(hosts)];
}
