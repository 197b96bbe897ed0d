import browser from 'webextension-polyfill';

export const BUSY_MS = 1000;
export const IDLE_MS = 15_000;

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 120_000;

const ALARM = 'wake';
/** The shortest period that Chrome grants a packed extension. An unpacked one is exempt, so no test would notice. */
const ALARM_MINUTES = 0.5;

export function retryDelay(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);
}

/** Timers set the pace, and die with the worker. The alarm only brings the worker back. */
export async function keepAlarm(wanted: boolean): Promise<void> {
  if (!wanted) await browser.alarms.clear(ALARM);
  else if (!(await browser.alarms.get(ALARM)))
    await browser.alarms.create(ALARM, { periodInMinutes: ALARM_MINUTES });
}
