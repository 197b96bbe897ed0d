import { createRequire } from 'node:module';
import { MessageChannel, Worker } from 'node:worker_threads';
import { messageOf } from '@/domain/errors';
import { counted } from '@/domain/wording';
import type { Answer, Assignment, SandboxJob, SandboxMessage } from './messages';

const WATCH_MS = 50;
/** Deep enough for QuickJS to meet its own cap on the stack first. */
const THREAD_STACK_MB = 16;

/** Thrown by a call to stop the module, which cannot catch it. */
export class Misconduct extends Error {}

export interface SandboxHost {
  /** Any error but a `Misconduct` is thrown inside the module. */
  call(name: string, value: unknown): unknown;
  /** How long the module may compute. */
  seconds: number;
  /** Why there is no more time for it, if so. */
  whyLate(): string | undefined;
}

/** The thread of the last run that ended well. Starting one costs more than most runs. */
let spare: Worker | undefined;

function takeThread(): Worker {
  const thread =
    spare ??
    new Worker(createRequire(import.meta.url).resolve('#built/agent-sandbox.js'), {
      env: {},
      execArgv: [],
      resourceLimits: { stackSizeMb: THREAD_STACK_MB },
    }).on('error', () => (spare = undefined));
  spare = undefined;
  thread.unref();
  return thread;
}

/** Runs a module to its end. Gives the reason if it was stopped. */
export async function runSandboxed(job: SandboxJob, host: SandboxHost): Promise<string | undefined> {
  const thread = takeThread();
  const { port1: port, port2 } = new MessageChannel();
  const busyMs = (): number => thread.performance.eventLoopUtilization().active;
  let [started, ended] = [Infinity, false];
  let settle: (fault?: string) => void;
  const ending = new Promise<string | undefined>((resolve) => (settle = resolve));
  function end(fault?: string): void {
    ended = true;
    settle(fault);
  }

  function serve({ id, name, json }: Extract<SandboxMessage, { type: 'call' }>): void {
    const answer = (outcome: object): void => {
      if (id > 0 && !ended) port.postMessage({ id, json: JSON.stringify(outcome) } satisfies Answer);
    };
    const fail = (error: unknown): void =>
      error instanceof Misconduct || id === 0 ? end(messageOf(error)) : answer({ error: messageOf(error) });
    try {
      Promise.resolve(host.call(name, JSON.parse(json)))
        .then((value) => answer({ value }))
        .catch(fail);
    } catch (error) {
      // At once, since the module's next message may be that it has ended.
      fail(error);
    }
  }

  const crash = (error: Error): void => end(`Its sandbox failed: ${error.message}`);
  thread.once('error', crash);
  port.on('message', (message: SandboxMessage) => {
    if (ended) return;
    if (message.type === 'started') started = busyMs();
    else if (message.type === 'call') serve(message);
    else end(message.fault);
  });
  const watch = setInterval(() => {
    const overrun = busyMs() - started > host.seconds * 1000;
    const fault = overrun
      ? `It computed for more than its ${counted(host.seconds, 'second')}.`
      : host.whyLate();
    if (fault) end(fault);
  }, WATCH_MS);
  thread.postMessage({ job, port: port2 } satisfies Assignment, [port2]);

  const fault = await ending;
  clearInterval(watch);
  port.close();
  thread.off('error', crash);
  if (fault === undefined && !spare) spare = thread;
  else await thread.terminate();
  return fault;
}
