// A scanner's claim takes the scan's job as a worker would, with the next attempt number, but in no worker's slot.
import type { PollReply } from '@/scan/scanner-protocol';
import type { Context, Platform } from '../../context';
import { Attempt, takeJob } from '../../queue/attempt';
import type { Addresses } from '../scans/overlap';
import { namesToPlace } from '../scans/run-job';
import { waitingScans, type Claimant } from './attempt-store';
import type { Caller } from './presence';
import { relay } from './relay';
import { stateOf } from './state';
import { awaitAllAnew, scannersInForce } from './store';
import type { Scanner } from './tables';
import { nextTrial, type Waiting } from './trials';
import { waitForScanner } from './waiting-job';

/** Each attempt that this server relays, with its end. */
const relayed = new WeakMap<Platform, Map<Attempt, Promise<void>>>();

/** Resolves to what gives the scans back, as a worker does when the server stops. */
export async function startRelaying(platform: Platform): Promise<() => Promise<void>> {
  const attempts = new Map<Attempt, Promise<void>>();
  relayed.set(platform, attempts);
  platform.courier.on('revoked', (id) => {
    for (const attempt of attempts.keys()) if (attempt.id === id) attempt.abort();
  });
  await awaitAllAnew(platform);
  return async () => {
    relayed.delete(platform);
    for (const attempt of attempts.keys()) attempt.abort();
    await Promise.all(attempts.values());
  };
}

async function nextScan(context: Context, claimant: Claimant): Promise<Waiting | undefined> {
  const [scan] = await waitingScans(context, claimant);
  if (!scan?.jobId) return undefined;
  return {
    id: scan.id,
    jobId: scan.jobId,
    names: await namesToPlace(context, scan),
    definition: waitForScanner,
    relay,
  };
}

async function claimantOf(context: Context, { id, zone }: Scanner): Promise<Claimant> {
  const online = (await scannersInForce(context)).filter(
    (one) => one.zone === zone && stateOf(one) === 'ONLINE',
  );
  const withDevices = online.filter(({ health }) => health?.devices.length);
  return {
    id,
    zone,
    others: online.map((one) => one.id).filter((other) => other !== id),
    leavesApps: withDevices.length > 0 && !withDevices.some((one) => one.id === id),
  };
}

export async function claimScan(
  { context, scanner }: Caller,
  addresses: Addresses,
): Promise<Pick<PollReply, 'claim' | 'lookUp'>> {
  const { platform } = context;
  const claimant = await claimantOf(context, scanner);
  // Someone is watching a trial, and it is short.
  const next = (await nextTrial(context, claimant)) ?? (await nextScan(context, claimant));
  if (!next) return {};
  if (!next.names.every((name) => addresses.has(name))) return { lookUp: next.names };

  const job = await takeJob(platform, next.jobId, [next.definition.name]);
  const attempts = relayed.get(platform);
  if (!job || !attempts) return {};
  const claim = await new Promise<PollReply['claim']>((hand) => {
    const taker = { scanId: next.id, attempt: job.attempt, scanner, addresses, hand };
    const attempt = new Attempt(platform, job, { ...next.definition, run: (run) => next.relay(run, taker) });
    const ended = attempt
      .run()
      .catch((err: unknown) => platform.log.error({ err, jobId: job.id }, 'A job could not be settled'))
      .finally(() => {
        attempts.delete(attempt);
        // The scan may have met a closed window, or failed, before there was a plan to hand over.
        hand(undefined);
      });
    attempts.set(attempt, ended);
  });
  return { claim };
}
