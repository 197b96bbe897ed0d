import { fork } from 'node:child_process';
import { on } from 'node:events';
import { createRequire } from 'node:module';
import { Crash, Refusal } from '@/domain/errors';
import { tidyDevicesAt } from '../device/fleet';
import { mayUseDevice, type ScanEvent, type ScanPlan } from '../plan';
import {
  DEFAULT_LIMITS,
  type Assignment,
  type ChildMessage,
  type Ending,
  type ScanLimits,
  type Task,
} from './messages';
import { HEAP_FLAGS, isAppTask } from './tuning';
import { openScanFolder, type ScanFolder } from './scan-folder';

/** A scan reads hostile input, so it inherits only these and none of the server's secrets. */
const INHERITED_VARIABLE =
  /^(PATH|HOME|GLACIS_CHROMIUM|TMPDIR|TEMP|TMP|SYSTEMROOT|LANG|TZ|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR))$/i;

/** Chromium puts a socket there, whose path is 45 bytes longer, and does not start if that is over 107. */
const LONGEST_FOLDER_BYTES = 60;

/** A Chromium that is killed leaves its profile in the temporary folder, so a web scan gets one of its own. */
async function folderFor(task: Task): Promise<ScanFolder | undefined> {
  if (task.kind !== 'scan' || task.plan.target.kind !== 'web') return undefined;
  const folder = await openScanFolder().catch(() => undefined);
  if (folder && Buffer.byteLength(folder.path) <= LONGEST_FOLDER_BYTES) return folder;
  await folder?.remove();
  return undefined;
}

export interface ScanOptions {
  /** Kills the scan; the stream then throws the signal's reason. */
  signal?: AbortSignal;
  limits?: Partial<ScanLimits>;
}

/** Runs a task in a child process. Throws a `Refusal` that names the cause when it cannot finish. */
export async function* runInProcess(
  task: Task,
  options: ScanOptions,
): AsyncIterable<Exclude<ChildMessage, Ending>> {
  const { signal } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  signal?.throwIfAborted();

  const folder = await folderFor(task);
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED_VARIABLE.test(name));
  const child = fork(createRequire(import.meta.url).resolve('#built/scan-process.js'), {
    execArgv: isAppTask(task) ? HEAP_FLAGS : [],
    env: { ...Object.fromEntries(inherited), ...(folder && { TMPDIR: folder.path }) },
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    serialization: task.kind === 'discovery' ? 'advanced' : 'json',
  });
  const closed = new Promise((resolve) => child.once('close', resolve).on('error', resolve));
  const kill = (): boolean => child.kill('SIGKILL');
  let timedOut = false;
  const timer = setTimeout(() => (timedOut = kill()), limits.seconds * 1000);
  signal?.addEventListener('abort', kill);

  try {
    signal?.throwIfAborted();
    // A failed send means that the child is gone, which is reported below.
    child.send({ task, limits } satisfies Assignment, () => undefined);
    const messages = on(child, 'message', { close: ['close'] }) as AsyncIterable<[ChildMessage]>;
    for await (const [message] of messages) {
      signal?.throwIfAborted();
      if (message.type === 'done') return;
      if (message.type === 'failed')
        throw message.crash ? new Crash(message.message, message.crash) : new Refusal(message.message);
      yield message;
    }
    signal?.throwIfAborted();
    if (timedOut)
      throw new Refusal(`The ${task.kind} took longer than its limit of ${limits.seconds} seconds.`);
    const cause = child.signalCode ?? `exit status ${child.exitCode}`;
    throw new Crash(`The ${task.kind} crashed: its process ended with ${cause}.`, `it ended with ${cause}`);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', kill);
    kill();
    await closed;
    await folder?.remove();
  }
}

/** A scan that is killed cannot put its device back, so its parent does. */
async function* tidyingAfter(events: AsyncIterable<ScanEvent>, adb: string): AsyncIterable<ScanEvent> {
  let isDone = false;
  try {
    yield* events;
    isDone = true;
  } finally {
    if (!isDone) await tidyDevicesAt(adb);
  }
}

export function scanInProcess(plan: ScanPlan, options: ScanOptions = {}): AsyncIterable<ScanEvent> {
  const events = runInProcess({ kind: 'scan', plan }, options) as AsyncIterable<ScanEvent>;
  return plan.adb && mayUseDevice(plan) ? tidyingAfter(events, plan.adb) : events;
}
