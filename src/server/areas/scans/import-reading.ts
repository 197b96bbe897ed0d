import { once } from 'node:events';
import { stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { FeedFormat } from '@/domain/advisory-feed';
import { Refusal } from '@/domain/errors';
import type { NamedFile } from '@/gather/archive';
import type { PackedFeed } from '@/scan/advisories/feed-lines';
import type { CaptureToRead } from '@/scan/capture';
import type { PackedCapture } from './capture-packing';
import type { PackedReport, ReportToRead } from './import-packing';
import { perform, type CheckedRole, type Read, type Reading } from './readings';

/** Below this, reading takes less time than starting a thread. */
const SMALL_BYTES = 256 * 1024;
/** Every line of a capture is searched for secrets, which costs more for each byte. */
const SMALL_CAPTURE_BYTES = 32 * 1024;
const HEAP_MEGABYTES = 3072;
const MAX_MINUTES = 10;

let previous: Promise<unknown> = Promise.resolve();

interface Reader {
  thread: Worker;
  reply: Promise<unknown[]>;
}

/** A thread reads one report and ends, which frees its memory. The next has loaded its code by the time it is needed. */
let spare: Reader | undefined;

function startReader(): Reader {
  const thread = new Worker(createRequire(import.meta.url).resolve('#built/import-thread.js'), {
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES, maxYoungGenerationSizeMb: 192 },
  });
  const reply = once(thread, 'message');
  // A failure is reported to the import that takes this reader.
  reply.catch(() => undefined);
  thread.unref();
  return { thread, reply };
}

async function inThread(request: Reading): Promise<Read> {
  const { thread, reply } = spare ?? startReader();
  thread.ref();
  thread.postMessage(request);
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<[string]>((resolve) => {
    const reason = `Reading ${request.file.name} takes more than ${MAX_MINUTES} minutes. Split it.`;
    timer = setTimeout(() => void thread.terminate().then(() => resolve([reason])), MAX_MINUTES * 60_000);
  });
  const [answer] = (await Promise.race([reply, late])
    .finally(() => {
      clearTimeout(timer);
      spare = startReader();
    })
    .catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new Refusal(`Reading ${request.file.name} takes more than ${HEAP_MEGABYTES} MB. Split it.`);
    })) as [Read | string];
  if (typeof answer === 'string') throw new Refusal(answer);
  return answer;
}

/** Large files are read in a thread, so that the API keeps answering, and in turn, so that memory is bounded. */
async function read(request: Reading): Promise<Read> {
  const small = request.of === 'capture' ? SMALL_CAPTURE_BYTES : SMALL_BYTES;
  const isAlone =
    request.of !== 'feed' || (request.more.length === 0 && /\.(json|csv)$/i.test(request.file.name));
  if (isAlone && (await stat(request.file.path)).size < small) return perform(request);
  const reading = previous.then(() => inThread(request));
  previous = reading.then(
    () => undefined,
    () => undefined,
  );
  return reading;
}

export function readPacked({ name, path }: ReportToRead['file'], target: string): Promise<PackedReport> {
  return read({ of: 'report', file: { name, path }, target }) as Promise<PackedReport>;
}

export function readPackedCapture({ file: { name, path }, ...rest }: CaptureToRead): Promise<PackedCapture> {
  return read({ of: 'capture', file: { name, path }, ...rest }) as Promise<PackedCapture>;
}

export async function tryReading(role: CheckedRole, { name, path }: Reading['file']): Promise<void> {
  await read({ of: role, file: { name, path } });
}

export async function readPackedFeed(files: NamedFile[], format: FeedFormat): Promise<PackedFeed> {
  const [file, ...more] = files.map(({ name, path }) => ({ name, path }));
  if (!file) throw new Refusal('Choose at least one file.');
  return (await read({ of: 'feed', format, file, more })) as PackedFeed;
}
