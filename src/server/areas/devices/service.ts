import { LRUCache } from 'lru-cache';
import type { AndroidDevice, DeviceList } from '@/domain/device';
import { devicesAt } from '@/scan/device/fleet';
import { requirePermission } from '../../access';
import type { Context } from '../../context';
import { requireStaff } from '../accounts/staff';

export type ShownDevice = Omit<AndroidDevice, 'serial'> & { serial?: string };

export interface Fleet {
  isOn: boolean;
  address?: string;
  problem?: string;
  devices: ShownDevice[];
}

/** However many pages ask, the devices are asked once in this time. */
const lists = new LRUCache<string, DeviceList>({ max: 4, ttl: 2000, fetchMethod: devicesAt });

async function fleetOf({ platform: { config } }: Context): Promise<Fleet> {
  const { adb: address } = config;
  return address
    ? { isOn: true, address, ...(await lists.forceFetch(address)) }
    : { isOn: false, devices: [] };
}

export async function getFleetAsStaff(context: Context): Promise<Fleet> {
  await requireStaff(context);
  return fleetOf(context);
}

/** Without the address and the serial numbers. Nobody learns whose scan has a device. */
export async function getFleet(context: Context): Promise<Fleet> {
  requirePermission(context.access, 'READ');
  const { isOn, problem, devices } = await fleetOf(context);
  return {
    isOn,
    problem: problem && 'The adb server cannot be reached.',
    devices: devices.map((device) => ({ ...device, serial: undefined })),
  };
}
