import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';

const MARK = 'GLACIS_TEST_NAMESPACE';
// Root needs no user namespace, and without one it can still start a server as `nobody`.
const FLAGS = process.getuid?.() === 0 ? '-n' : '-rn';
const SETUP = 'export PATH=$PATH:/usr/sbin:/sbin; ip link set lo up && exec "$@"';

/** Whether this process was started by `inNamespace`, so that every port and address is its own. */
export const isInNamespace = process.env[MARK] === '1';

/** The program and arguments that run a command in a new network namespace, which holds only its own loopback. */
export function inNamespace(command: string[]): [string, string[]] {
  return ['unshare', [FLAGS, 'env', `${MARK}=1`, 'sh', '-c', SETUP, 'sh', ...command]];
}

/** For `isMissing`. */
export function canMakeNamespace(): boolean {
  return spawnSync(...inNamespace(['true'])).status === 0;
}

/** Runs a TypeScript file, which starts its own servers, in a new namespace. Gives the JSON that it printed. */
export async function runLab(file: string, args: string[] = []) {
  const command = inNamespace([process.execPath, '--import', 'tsx', file, ...args]);
  const { stdout, stderr } = await promisify(execFile)(...command, { maxBuffer: 64 * 2 ** 20 });
  process.stderr.write(stderr);
  return JSON.parse(stdout);
}
