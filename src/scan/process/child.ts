// The scan runs in a worker thread. That leaves the main thread free to notice a dead parent or a passed
// memory cap, however busy the scan is.
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { Refusal } from '@/domain/errors';
import type { Assignment, ChildMessage, Task } from './messages';
import { isAppTask, tuneCompiler } from './tuning';

const MEMORY_POLL_MS = 25;

/** Unlike `process.exit`, this does not wait for the worker to leave native code. */
function die(): void {
  process.kill(process.pid, 'SIGKILL');
}

function supervise({ task, limits }: Assignment): void {
  const send = (message: ChildMessage): void => {
    const isLast = message.type === 'done' || message.type === 'failed';
    process.send?.(message, (error: Error | null) => (isLast || error) && die());
  };
  const fail = (message: string, crash: string): void => send({ type: 'failed', message, crash });
  const outOfMemory = `The ${task.kind} needed more than its limit of ${limits.megabytes} MB of memory.`;
  const watchMemory = (): void => {
    if (process.memoryUsage.rss() > limits.megabytes * 1024 ** 2) fail(outOfMemory, 'it ran out of memory');
  };

  if (isAppTask(task)) tuneCompiler();
  setInterval(watchMemory, MEMORY_POLL_MS);
  new Worker(new URL(import.meta.url), {
    workerData: task,
    resourceLimits: { maxOldGenerationSizeMb: limits.megabytes },
  })
    .on('message', send)
    .on('error', (error: NodeJS.ErrnoException) =>
      error.code === 'ERR_WORKER_OUT_OF_MEMORY'
        ? fail(outOfMemory, 'it ran out of memory')
        : fail(`The ${task.kind} crashed: ${error.message}`, `it met an unexpected ${error.name}`),
    )
    .on('exit', () =>
      fail(`The ${task.kind} crashed: it ended without a result.`, 'it ended without a result'),
    );
}

async function work(task: Task): Promise<void> {
  const send = (message: ChildMessage): void => parentPort?.postMessage(message);
  try {
    if (task.kind === 'scan') {
      const { runScan } = await import('../run');
      await runScan(task.plan, send);
    } else if (task.kind === 'fetch') {
      const { fetchFolder } = await import('@/gather/git/fetch-folder');
      send({ type: 'fetched', folder: await fetchFolder(task.order, task.gitdir) });
    } else if (task.kind === 'build') {
      const { runBuild } = await import('../agents/build');
      send({
        type: 'built',
        build: await runBuild(task.files, (line) => send({ type: 'build-line', line })),
      });
    } else {
      const { discover } = await import('@/gather/discovery/discover');
      const result = await discover(task.plan, (fraction, step) =>
        send({ type: 'progress', fraction, step }),
      );
      send({ type: 'discovered', json: JSON.stringify(result) });
    }
    send({ type: 'done' });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    send({ type: 'failed', message: error.message });
  }
}

if (isMainThread) {
  process.once('message', supervise).once('disconnect', die);
  // Ctrl+C reaches the whole process group, and the parent decides what becomes of the scan.
  process.on('SIGINT', () => undefined);
} else {
  void work(workerData as Task);
}
