import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const BUILT = fileURLToPath(new URL('../../../dist/glacis.js', import.meta.url));

/**
 * For a server that lives for seconds, optimising its code and the embedded database's costs more than it saves.
 * Benchmarks leave it on.
 */
export const SHORT_LIVED = { command: [process.execPath, '--liftoff-only', '--no-opt', BUILT, 'serve'] };

/** Starts the built `glacis serve`, or a worker. Rejects with what it printed if it ends before it is ready. */
export async function spawnServer(
  flags,
  { env, command = [process.execPath, BUILT, 'serve'], detached } = {},
) {
  const [program, ...args] = command;
  const child = spawn(program, [...args, ...flags], { env: { ...process.env, ...env }, detached });
  const exited = once(child, 'close');
  let output = '';
  child.stderr.on('data', (chunk) => (output += chunk));
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      output += chunk;
      const ready = /is ready (?:at|for the jobs of) (\S+)\n/.exec(output);
      if (ready) resolve(ready[1]);
    });
    void exited.then(([status]) => reject(Object.assign(new Error(output), { status })));
  });
  return {
    url,
    pid: child.pid,
    output: () => output,
    isRunning: () => child.exitCode === null && child.signalCode === null,
    /** Resolves to the exit status. */
    async stop(signal = 'SIGTERM') {
      if (detached) process.kill(-child.pid!, signal);
      else child.kill(signal);
      return (await exited)[0];
    },
  };
}
