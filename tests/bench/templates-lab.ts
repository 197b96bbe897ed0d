// The site and the scans of templates.bench.ts, which runs this file in a network namespace of its own.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildAgent } from '@/scan/agents/build-process';
import { scanInProcess } from '@/scan/process/parent';
import { findProgram } from '../support/programs';
import { measure } from './harness';
import { MISSING, PAGES, PATHS, PRESENT, templateOf, TEMPLATES } from './template-set';

const RUNS = 3;
const DELAYS_MS = [0, 20];

let [delayMs, asked] = [0, []];
const server = createServer((request, response) => {
  const page = request.url === '/' ? '<title>Home</title>' : PAGES.get(request.url);
  const answer = () =>
    response.writeHead(page ? 200 : 404, { 'content-type': 'text/html' }).end(page ?? MISSING);
  if (!request.url.startsWith('/bench/')) return answer();
  asked.push(request.url);
  if (delayMs > 0) setTimeout(answer, delayMs);
  else answer();
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const url = `http://127.0.0.1:${server.address().port}/`;
const folder = mkdtempSync(path.join(tmpdir(), 'glacis-templates-'));
/** The idle agent is for another kind of target. A scan with it is the baseline. */
const [packageFile, idleFile, wordList] = ['agent.json', 'idle.json', 'paths.txt'].map((name) =>
  path.join(folder, name),
);

/** Of the child processes that have ended: fields 16 and 17 of proc(5), in hundredths of a second. */
function childCpuSeconds() {
  const fields = readFileSync('/proc/self/stat', 'utf8')
    .replace(/^.*\) /, '')
    .split(' ');
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

async function timesOf(work) {
  const [started, spent] = [performance.now(), childCpuSeconds()];
  await work();
  return { wallSeconds: (performance.now() - started) / 1000, cpuSeconds: childCpuSeconds() - spent };
}

function requireEachOnce(sender) {
  if (asked.length !== PATHS.length || new Set(asked).size !== PATHS.length)
    throw new Error(`${sender} sent ${asked.length} requests for ${PATHS.length} paths.`);
  asked = [];
}

async function build() {
  const files = Object.fromEntries(
    Array.from({ length: TEMPLATES }, (_, index) => [`templates/${index}.yaml`, templateOf(index)]),
  );
  const definition =
    'name: bench\nversion: 1.0.0\ndescription: Consoles.\ntargets: [web]\ntemplates: templates';
  const built = await buildAgent({ 'agent.yaml': definition, ...files });
  if (built.package?.definition.checks.length !== TEMPLATES) throw new Error(built.log.join('\n'));
  writeFileSync(packageFile, JSON.stringify(built.package));
  const idle = {
    ...built.package.definition,
    targets: ['network'],
    checks: built.package.definition.checks.slice(0, 1),
  };
  writeFileSync(idleFile, JSON.stringify({ format: 1, definition: idle, files: {} }));
}

/** A whole scan, in its own process, as the server runs one. */
async function scan(file) {
  const agents = [{ key: 'bench', path: file, arguments: {} }];
  const scope = { allowPrivate: ['127.0.0.0/8'], exclude: [], rate: 0 };
  for await (const { result } of scanInProcess({
    target: { kind: 'web', urls: [url] },
    profile: 'Full Web Scan',
    scope,
    agents,
  })) {
    if (!result || file === idleFile) continue;
    const count = (outcome) =>
      result.coverage.filter((one) => one.checkId.startsWith('agent:') && one.outcome === outcome).length;
    if (count('found') !== PRESENT.length || count('passed') !== TEMPLATES - PRESENT.length)
      throw new Error(`${count('found')} templates matched, and ${count('passed')} passed.`);
  }
  if (file === packageFile) requireEachOnce('Glacis');
}

async function fuzz(threads) {
  const flags = ['-s', '-t', String(threads), '-w', wordList, '-u', `${url}FUZZ`, '-mc', '200'];
  const { wallSeconds, cpuSeconds } = await measure(['ffuf', ...flags], { env: { HOME: folder } });
  requireEachOnce('ffuf');
  return { wallSeconds, cpuSeconds };
}

try {
  process.env.GLACIS_CHROMIUM = 'none';
  writeFileSync(wordList, `${PATHS.join('\n')}\n`);
  const building = await timesOf(build);
  const sites = [];
  for (delayMs of DELAYS_MS) {
    const runs = [];
    while (runs.length < RUNS) {
      runs.push({
        without: await timesOf(() => scan(idleFile)),
        whole: await timesOf(() => scan(packageFile)),
        ...(findProgram(['ffuf']) && { peer: await fuzz(4), widePeer: await fuzz(40) }),
      });
    }
    const median = (name, figure) =>
      runs.map((run) => run[name][figure]).sort((a, b) => a - b)[Math.floor(RUNS / 2)];
    const medians = Object.keys(runs[0]).map((name) => [
      name,
      { wallSeconds: median(name, 'wallSeconds'), cpuSeconds: median(name, 'cpuSeconds') },
    ]);
    sites.push({ delayMs, ...Object.fromEntries(medians) });
  }
  console.log(JSON.stringify({ building, sites }));
} finally {
  rmSync(folder, { recursive: true });
  server.close();
}
