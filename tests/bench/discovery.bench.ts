import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { OWN_SOURCES } from '@/domain/discovery';
import { LOOKUPS_AT_ONCE } from '@/gather/discovery/lookups';
import { nsd, startNsd } from '../support/nsd';
import { findProgram } from '../support/programs';
import { GLACIS, measure, megabytes, seconds } from './harness';

const ZONE = 'corp.test';
const NAMES = 50_000;
const RUNS = 5;

const words = Array.from({ length: NAMES }, (_, index) => `host${index.toString(36)}`);
const present = words.filter((_, index) => index % 2 === 0);

const medianOf = (runs, figure) => runs.map((run) => run[figure]).sort((a, b) => a - b)[runs.length >> 1];

function lostBy({ stdout }) {
  const found = new Set(JSON.parse(stdout).candidates.map(({ key }) => key));
  const invented = [...found].filter((key) => key.startsWith('host')).length > present.length;
  if (invented) throw new Error('Discovery reported a name that is not in the zone.');
  return present.filter((word) => !found.has(`${word}.${ZONE}`)).length;
}

export default async function () {
  const label = `${NAMES.toLocaleString('en')} names, half of them missing`;
  if (!nsd) return [{ measure: label, glacis: 'nsd is not installed' }];
  const dnsperf = findProgram(['dnsperf']);
  const folder = await mkdtemp(path.join(tmpdir(), 'glacis-discovery-'));
  const [wordlist, queries] = [path.join(folder, 'words'), path.join(folder, 'queries')];
  await writeFile(wordlist, words.join('\n'));
  await writeFile(queries, words.map((word) => `${word}.${ZONE} A\n`).join(''));
  const records = present.map((word, index) => `${word} A 192.0.2.${1 + (index % 250)}`);
  const { server, port, close } = await startNsd({ [ZONE]: records.join('\n') });
  try {
    const flags = ['--wordlist', wordlist, '--dns-server', server, '--rate', '0', '--format', 'json'];
    const discover = [...GLACIS, 'discover', ZONE, ...flags];
    // The same questions as the peer asks: the word list alone, and nothing followed.
    const others = OWN_SOURCES.filter((source) => source !== 'wordlist');
    const wordsOnly = [...discover, '--depth', '1', '--skip', others.join(',')];
    const peerFlags = [
      '-s',
      '127.0.0.1',
      '-p',
      `${port}`,
      '-d',
      queries,
      '-n',
      '1',
      '-q',
      `${LOOKUPS_AT_ONCE}`,
    ];
    const [ours, theirs] = [[], []];
    while (ours.length < RUNS) {
      ours.push(await measure(wordsOnly));
      if (dnsperf) theirs.push(await measure([dnsperf, ...peerFlags]));
    }
    const whole = await measure(discover);

    const beside = (text) => (dnsperf ? `${text()} (dnsperf)` : 'dnsperf is not installed');
    const timed = (measured, figure) => ({
      measure: `${label}, ${measured}`,
      glacis: seconds(medianOf(ours, figure)),
      peer: beside(() => seconds(medianOf(theirs, figure))),
    });
    const lost = Math.max(...[...ours, whole].map(lostBy));
    const peak = Math.max(...[...ours, whole].map(({ peakMegabytes }) => peakMegabytes));
    return [
      {
        ...timed('from start to report', 'wallSeconds'),
        goal: 'within 4x of dnsperf',
        met: dnsperf && medianOf(ours, 'wallSeconds') <= 4 * medianOf(theirs, 'wallSeconds'),
      },
      timed('CPU time', 'cpuSeconds'),
      {
        measure: 'Names lost, in the worst run',
        glacis: String(lost),
        peer: beside(() => Math.max(...theirs.map(({ stdout }) => Number(/lost:\s+(\d+)/.exec(stdout)[1])))),
        goal: 'none',
        met: lost === 0,
      },
      { measure: 'The same list with every own source, and all rounds', glacis: seconds(whole.wallSeconds) },
      {
        measure: 'Peak memory of any of these runs',
        glacis: megabytes(peak),
        peer: beside(() => megabytes(medianOf(theirs, 'peakMegabytes'))),
        goal: 'under 300 MB',
        met: peak < 300,
      },
    ];
  } finally {
    await close();
    await rm(folder, { recursive: true });
  }
}
