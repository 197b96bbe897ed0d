import { ApiError, isTransient } from '@/api/api-error';
import { request } from '@/api/client';
import { connectionOf } from '../connection';
import { readStored, type Stored, writeStored } from '../stored';
import { badgeOf, outageBadge, REVOKED_BADGE, showBadge, UNPAIRED_BADGE } from './badge';
import { announceEnd } from './job-endings';
import { PulseQuery } from './pulse';
import { BUSY_MS, IDLE_MS, keepAlarm, retryDelay } from './schedule';

const NO_ANSWER = 'The server is not answering.';
const TIMEOUT_MS = 10_000;
/** A job's notification is written a moment after the job ends, so the fast pace lasts a little longer. */
const AFTERMATH_MS = 5000;

let timer: ReturnType<typeof setTimeout> | undefined;
let polling = false;
let askedAgain = false;
let busyUntil = 0;

async function ask(stored: Stored): Promise<number> {
  const connection = connectionOf(stored);
  const options = { background: true, signal: AbortSignal.timeout(TIMEOUT_MS) };
  const pulse = await request(connection, PulseQuery, {}, options);
  await showBadge(badgeOf(pulse));

  const { watchedJobIds = [], dismissedJobIds = [] } = stored;
  const isWanted = (id: string): boolean => !dismissedJobIds.includes(id);
  const running = pulse.jobs.map(({ id }) => id).filter(isWanted);
  const ended = watchedJobIds.filter((id) => isWanted(id) && !running.includes(id));
  for (const id of ended) await announceEnd(connection, id, options);
  await writeStored({ watchedJobIds: running, unseenCount: pulse.all.pageInfo.count, outage: undefined });

  if (running.length + ended.length > 0) busyUntil = Date.now() + AFTERMATH_MS;
  return Date.now() < busyUntil ? BUSY_MS : IDLE_MS;
}

/**
 * Gives the time to the next poll. Chrome stops a worker that only fetches after 30 s, and each path
 * through here calls an extension API, which restarts that clock.
 */
async function poll(): Promise<number | undefined> {
  const stored = await readStored();
  await keepAlarm(stored.pairing !== undefined);
  if (!stored.pairing) {
    await writeStored({ outage: undefined, watchedJobIds: undefined });
    await showBadge(stored.revoked ? REVOKED_BADGE : UNPAIRED_BADGE);
    return undefined;
  }
  try {
    return await ask(stored);
  } catch (error) {
    const reason = error instanceof ApiError && !isTransient(error) ? error.message : NO_ANSWER;
    const failures = (stored.outage?.failures ?? 0) + 1;
    await writeStored({ outage: { reason, failures, retryTime: Date.now() + retryDelay(failures) } });
    await showBadge(outageBadge(reason));
    return retryDelay(failures);
  }
}

function pollIn(delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(pollNow, delay);
}

export async function pollNow(): Promise<void> {
  askedAgain = polling;
  if (polling) return;
  clearTimeout(timer);
  timer = undefined;
  polling = true;
  const delay = await poll().finally(() => (polling = false));
  if (askedAgain) pollIn(0);
  else if (delay !== undefined) pollIn(delay);
}

/** Starts the timer of a worker that has just woken, and keeps to a back-off that began before it stopped. */
export async function resumePolling(): Promise<void> {
  const { outage } = await readStored();
  if (polling || timer !== undefined) return;
  pollIn(outage ? outage.retryTime - Date.now() : 0);
  if (outage) await Promise.all([keepAlarm(true), showBadge(outageBadge(outage.reason))]);
}
