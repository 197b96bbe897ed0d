// The server's half of an attempt that a scanner runs. It stands where the scan process stands for a local scan.
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@/domain/errors';
import type { ScanEvent, ScanPlan } from '@/scan/plan';
import { mapPlanFiles } from '@/scan/plan-files';
import { DEFAULT_LIMITS } from '@/scan/process/messages';
import type { Claim } from '@/scan/scanner-protocol';
import { Setback, type JobRun } from '../../queue/definition';
import type { Addresses } from '../scans/overlap';
import { putBack, runOnce, type Running } from '../scans/run-job';
import type { Scan } from '../scans/tables';
import { TermsChanged, type Work } from '../scans/watch';
import * as store from './attempt-store';
import type { AttemptKey, Scanner } from './tables';

const LOOK_EVERY_MS = 200;
/** The scanner keeps the scan's own time limit. This adds time for downloads and for sending. */
const LONGEST_SECONDS = DEFAULT_LIMITS.seconds + 600;

export class Returned extends Error {}

/** The scanner fell silent, or lost its key. */
export class Lost extends Setback {
  constructor(readonly reason: string) {
    super(`${reason} That was the last of its tries.`);
  }
}

export interface Taker extends AttemptKey {
  scanner: Scanner;
  /** Where the names of the scan and of its zone's rules lead, as the scanner sees them. */
  addresses: Addresses;
  hand(claim: Claim): void;
}

async function nextBatch(run: JobRun, taker: Taker, number: number, signal: AbortSignal): Promise<Buffer> {
  const { name } = taker.scanner;
  for (; ; await sleep(LOOK_EVERY_MS)) {
    signal.throwIfAborted();
    const pulse = await store.pulseOf(run.context, taker);
    const isThere = pulse && !pulse.isVoid && pulse.batchCount >= number;
    const batch = isThere && (await store.takeBatch(run.context, taker, number));
    if (batch) return batch;
    if (pulse && !pulse.isVoid && !pulse.isSilent) continue;
    const setback = pulse?.isVoid
      ? `The key of the scanner ${name} was withdrawn during the scan.`
      : `The scanner ${name} stopped answering during the scan.`;
    await run.transact((context) => store.recordSetback(context, taker, setback));
    throw new Lost(setback);
  }
}

/** Hands the plan over, and gives what the scanner sends back. */
export async function* exchange(
  run: JobRun,
  taker: Taker,
  plan: ScanPlan,
  { scan, terms: { end }, signal }: Pick<Running, 'terms' | 'signal'> & { scan: Work & Pick<Scan, 'type'> },
): AsyncGenerator<ScanEvent> {
  const { scanId, attempt, scanner } = taker;
  const check = new (await import('./event-check')).EventCheck(scan, scanner.name, plan.trial);
  const files: string[] = [];
  const numbered = mapPlanFiles(plan, (path) => String(files.push(path) - 1));
  const trialId = plan.trial ? scanId : undefined;
  await run.transact((context) =>
    store.insertAttempt(context, { scanId, attempt, scannerId: scanner.id, trialId, files }),
  );
  run.progress(0, `Handing the scan to ${scanner.name}`);
  const closing = end && { inSeconds: (end.time - Date.now()) / 1000, notice: end.notice };
  taker.hand({ scanId, attempt, plan: numbered, end: closing });

  const overdue = AbortSignal.timeout(LONGEST_SECONDS * 1000);
  const cutOff = AbortSignal.any([signal, overdue]);
  for (let number = 1; ; number++) {
    const packed = await nextBatch(run, taker, number, cutOff).catch((error: unknown) => {
      if (!overdue.aborted) throw error;
      throw new Refusal(
        `The scanner ${scanner.name} took longer than the limit of ${LONGEST_SECONDS} seconds.`,
      );
    });
    const { events, ending } = await check.read(packed);
    yield* events;
    if (ending?.type === 'done') return;
    if (ending?.type === 'failed') throw new Refusal(`On the scanner ${scanner.name}: ${ending.message}`);
    if (ending) throw new Returned(`The scanner ${scanner.name} was shut down during the scan.`);
  }
}

async function* eventsFrom(
  run: JobRun,
  taker: Taker,
  plan: ScanPlan,
  running: Running,
): AsyncGenerator<ScanEvent> {
  const [{ scanId, scanner }, { log }] = [taker, running.agent];
  const [earlier] = await store.latestAttempts(run.context, [scanId]);
  if (earlier?.setback) log.warning(`${earlier.setback} The scan starts over.`);
  log.info(`Runs on the scanner ${scanner.name}, in the network zone "${scanner.zone}".`);
  yield* exchange(run, taker, plan, running);
}

export async function relay(run: JobRun, taker: Taker): Promise<void> {
  const { scanId, addresses } = taker;
  try {
    await runOnce(run, scanId, {
      async lookUp(names) {
        if (!names.every((name) => addresses.has(name))) throw new TermsChanged();
        return addresses;
      },
      eventsOf: (plan, running) => eventsFrom(run, taker, plan, running),
    });
  } catch (error) {
    if (error instanceof TermsChanged)
      return putBack(run, scanId, 'The rules of its targets changed, so the scan starts over.', 0);
    if (!(error instanceof Returned)) throw error;
    await run.transact((context) => store.recordSetback(context, taker, error.message));
    await putBack(run, scanId, error.message, 0);
  }
}
