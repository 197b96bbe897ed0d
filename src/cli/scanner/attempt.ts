// One claimed scan: fetch its files, run the scan process, and send on what it says.
import path from 'node:path';
import { messageOf, Refusal } from '@/domain/errors';
import { onMachine, type MachineSettings } from '@/scan/machine';
import type { ScanPlan } from '@/scan/plan';
import { mapPlanFiles } from '@/scan/plan-files';
import { scanInProcess } from '@/scan/process/parent';
import { openScanFolder, type ScanFolder } from '@/scan/process/scan-folder';
import type { AttemptEnding, Claim } from '@/scan/scanner-protocol';
import type { Server } from '../remote/find-server';
import { Lease } from './lease';
import { note } from './note';
import { Outbox } from './outbox';

const ENDINGS = { done: 'is done', returned: 'went back to the server' };
/** How long a scanner that is shutting down tries to say so. */
const FAREWELL_MS = 5000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Whatever paths the server names, the scan reads only what was downloaded into the folder. */
async function withFiles(
  plan: ScanPlan,
  folder: string,
  lease: Lease,
  signal: AbortSignal,
): Promise<ScanPlan> {
  const files = new Map<number, string>();
  const local = mapPlanFiles(plan, (named) => {
    const number = Number(named);
    const file = path.join(folder, String(number));
    files.set(number, file);
    return file;
  });
  for (const [number, file] of files) await lease.download(number, file, signal);
  return local;
}

async function scan(
  { plan, end }: Claim,
  machine: MachineSettings,
  { lease, outbox, stopped }: { lease: Lease; outbox: Outbox; stopped: AbortSignal },
): Promise<void> {
  const closing = new AbortController();
  const timer =
    end &&
    setTimeout(
      () => closing.abort(new Refusal(end.notice)),
      Math.min(end.inSeconds * 1000, LONGEST_TIMER_MS),
    );
  const signal = AbortSignal.any([lease.lost, stopped, closing.signal]);
  let folder: ScanFolder | undefined;
  try {
    folder = await openScanFolder();
    const local = onMachine(await withFiles(plan, folder.path, lease, signal), machine);
    for await (const event of scanInProcess(local, { signal })) await outbox.add(event);
  } finally {
    clearTimeout(timer);
    await folder?.remove();
  }
}

/** Never throws. */
export async function runAttempt(
  server: Server,
  machine: MachineSettings,
  claim: Claim,
  stopped: AbortSignal,
): Promise<void> {
  const name = `Scan ${claim.scanId}`;
  const lease = new Lease(server, claim);
  const outbox = new Outbox(lease);
  const hurry = (): void => void setTimeout(() => lease.release(), FAREWELL_MS).unref();
  stopped.addEventListener('abort', hurry);
  async function end(ending: AttemptEnding): Promise<void> {
    await outbox.end(ending);
    note(`${name} ${ending.type === 'failed' ? `failed. ${ending.message}` : `${ENDINGS[ending.type]}.`}`);
  }

  note(`${name} began: ${claim.plan.profile}, ${claim.plan.target.kind}.`);
  await scan(claim, machine, { lease, outbox, stopped })
    .then(() => end({ type: 'done' }))
    .catch((error: unknown) =>
      end(stopped.aborted ? { type: 'returned' } : { type: 'failed', message: messageOf(error) }),
    )
    .catch((error: unknown) => note(`${name} was dropped. ${messageOf(lease.lost.reason ?? error)}`));
  stopped.removeEventListener('abort', hurry);
  lease.release();
}
