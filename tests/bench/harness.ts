import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const GLACIS = [process.execPath, fileURLToPath(new URL('../../dist/glacis.js', import.meta.url))];

const SAMPLE_MS = 10;

/** One line of the table. A benchmark's default export is an async function that returns such rows. */
export interface Row {
  measure: string;
  glacis: string;
  peer?: string;
  goal?: string;
  /** Left out when there is no goal, or when it could not be judged. */
  met?: boolean;
}

export const seconds = (value) => `${value.toFixed(2)} s`;
export const times = ({ wallSeconds, cpuSeconds }) => `${seconds(wallSeconds)}, ${seconds(cpuSeconds)} CPU`;
export const megabytes = (value) => `${Math.round(value)} MB`;

/** Notes the high-water mark, in kB, of each process below `pid`. */
function samplePeaks(pid, peaks) {
  try {
    for (const task of readdirSync(`/proc/${pid}/task`)) {
      const children = readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' ').filter(Boolean);
      for (const child of children) {
        const mark = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child}/status`, 'utf8'));
        if (mark) peaks.set(child, Number(mark[1]));
        samplePeaks(child, peaks);
      }
    }
  } catch (error) {
    if (error.code !== 'ENOENT' && error.code !== 'ESRCH') throw error;
  }
}

/**
 * Runs a command to its end, on Linux. CPU time includes the children that it waited for. Memory is the sum
 * of the peaks of all its processes, which errs on the high side.
 */
export async function measure(command, { cwd, env, okStatuses = [0] } = {}) {
  const script = '"$@" 3>&-; status=$?; times >&3; exit $status';
  const started = performance.now();
  const shell = spawn('bash', ['-c', script, 'bench', ...command], {
    cwd,
    env: { ...process.env, ...env, LC_NUMERIC: 'C' },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const peaks = new Map();
  const sampler = setInterval(() => samplePeaks(shell.pid, peaks), SAMPLE_MS);
  const [[status], stdout, stderr, spentText] = await Promise.all([
    once(shell, 'close'),
    ...shell.stdio.slice(1).map((stream) => text(stream)),
  ]).finally(() => clearInterval(sampler));
  const wallSeconds = (performance.now() - started) / 1000;
  if (!okStatuses.includes(status)) throw new Error(`${command.join(' ')} ended with ${status}: ${stderr}`);

  // The second line of `times` holds the user and system time of the shell's children.
  const spent = [...spentText.split('\n')[1].matchAll(/(\d+)m([\d.]+)s/g)];
  const cpuSeconds = spent.reduce((sum, [, minutes, rest]) => sum + minutes * 60 + Number(rest), 0);
  const peakMegabytes = [...peaks.values()].reduce((sum, peak) => sum + peak, 0) / 1024;
  return { wallSeconds, cpuSeconds, peakMegabytes, stdout };
}

/** The median of each figure over several runs. */
export async function measureMedian(command, { runs = 5, ...options } = {}) {
  const results = [];
  while (results.length < runs) results.push(await measure(command, options));
  const median = (figure) => results.map((one) => one[figure]).sort((a, b) => a - b)[Math.floor(runs / 2)];
  return {
    wallSeconds: median('wallSeconds'),
    cpuSeconds: median('cpuSeconds'),
    peakMegabytes: median('peakMegabytes'),
    stdout: results[0].stdout,
  };
}
