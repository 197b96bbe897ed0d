import { LRUCache } from 'lru-cache';
import type { AndroidDevice, DeviceList } from '@/domain/device';
import { devicesAt } from '@/scan/device/fleet';
import { requirePermission } from '../../access';
import type { Context } from '../../context';
import { isStaff } from '../accounts/staff';

export type ShownDevice = Omit<AndroidDevice, 'serial'> & { serial?: string };

export interface Fleet {
  isOn: boolean;
  address?: string;
  problem?: string;
  devices: ShownDevice[];
}

/** However many pages ask, the devices are asked once in this time. */
const lists = new LRUCache<string, DeviceList>({ max: 4, ttl: 2000, fetchMethod: devicesAt });

/** Only staff learn the address and the serial numbers, and nobody learns whose scan has a device. */
export async function getFleet(context: Context): Promise<Fleet> {
  const seesAll = await isStaff(context);
  if (!seesAll) requirePermission(context.access, 'READ');
  const { adb } = context.platform.config;
  if (!adb) return { isOn: false, devices: [] };
  const { devices, problem } = await lists.forceFetch(adb);
  if (seesAll) return { isOn: true, address: adb, problem, devices };
  return {
    isOn: true,
    problem: problem && 'The adb server cannot be reached.',
    devices: devices.map((device) => ({ ...device, serial: undefined })),
  };
}
