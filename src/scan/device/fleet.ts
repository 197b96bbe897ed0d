import type { DeviceList } from '@/domain/device';

/** The adb library is loaded on the first call. */
export async function devicesAt(adb: string): Promise<DeviceList> {
  return (await import('@/gather/device/fleet')).listDevices(adb);
}

export async function tidyDevicesAt(adb: string): Promise<void> {
  await (await import('@/gather/device/fleet')).tidyDevices(adb);
}
