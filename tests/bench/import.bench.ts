import { createHash } from 'node:crypto';
import { answerTimesDuring, DATABASES, inLab, milliseconds, percentile, timed } from './server-lab';
import { seconds } from './harness';

const FINDINGS = 13_000;
const PER_WORKLOAD = 500;
const PACKAGES_PER_FLAW = 2;

const digest = (text) => createHash('sha256').update(text).digest('hex');

function vulnerability(number, note = '') {
  const flaw = Math.floor(number / PACKAGES_PER_FLAW);
  const id = `CVE-2099-${10_000 + flaw}`;
  return {
    VulnerabilityID: id,
    PkgName: `library-${number % 997}`,
    InstalledVersion: `1.${number % 20}.0${note}`,
    FixedVersion: '2.0.0',
    Severity: ['CRITICAL', 'HIGH', 'MEDIUM', 'LOW'][flaw % 4],
    Title: `Out-of-bounds read in decoder ${flaw}`,
    Description: `${digest(id)} ${'A crafted file makes the decoder read past its buffer. '.repeat(6)}`,
    CweIDs: ['CWE-125'],
    CVSS: { nvd: { V3Vector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N', V3Score: 7.5 } },
    References: [`https://advisories.example.test/${id}`, `https://git.example.test/commit/${digest(id)}`],
  };
}

function shuffled(items) {
  const keyed = items.map((item, index) => [Math.imul(index + 1, 2_654_435_761) >>> 0, item]);
  return keyed.sort(([a], [b]) => a - b).map(([, item]) => item);
}

/** Of each 300 findings one is gone, one is new and one has changed, which makes 1%. */
function changed(number, count) {
  if (number % 300 === 0) return [];
  if (number % 300 === 100) return [vulnerability(number), vulnerability(count + number)];
  return [vulnerability(number, number % 300 === 200 ? '-r1' : '')];
}

/** Trivy's report on a cluster. Each flaw is in two packages, so there is a ticket for every two findings. */
function trivyReport(count, { later }) {
  const order = later ? shuffled : (items) => items;
  const Resources = Array.from({ length: count / PER_WORKLOAD }, (_, workload) => {
    const numbers = Array.from({ length: PER_WORKLOAD }, (_, at) => workload * PER_WORKLOAD + at);
    const found = numbers.flatMap((number) => (later ? changed(number, count) : vulnerability(number)));
    const Results = [{ Target: 'debian', Class: 'os-pkgs', Vulnerabilities: order(found) }];
    return { Kind: 'Deployment', Name: `app-${workload}`, Results };
  });
  return JSON.stringify({ ClusterName: 'prod', Resources: order(Resources) });
}

/** From the start of the upload until the scan is done, which it is once its tickets have settled. */
async function importTime(admin, content, expected, busy) {
  let scan;
  let took;
  const run = async () => {
    took = await timed(async () => (scan = await admin.importReport(content, { patience: 600_000 })));
  };
  const answers = await (busy ? answerTimesDuring(admin, run, 100) : run());
  for (const [name, count] of Object.entries(expected)) {
    if (scan.counts[name] !== count) throw new Error(`Expected ${count} ${name}: ${JSON.stringify(scan)}`);
  }
  return { seconds: took / 1000, answers };
}

/** With `busy`, a second client lists scans ten times a second meanwhile. */
function bothImports(database, count, { busy = false } = {}) {
  const [before, after] = [false, true].map((later) => trivyReport(count, { later }));
  return inLab(database, async ({ admin }) => ({
    first: await importTime(admin, before, { created: count }, busy),
    again: await importTime(admin, after, { verified: Math.ceil(count / 300), reopened: 0 }, busy),
  }));
}

/** A run takes seconds, so one checkpoint or vacuum would sway it. */
async function medianImports(database) {
  const runs = [];
  while (runs.length < 3) runs.push(await bothImports(database, FINDINGS));
  const median = (name) => runs.map((run) => run[name]).sort((a, b) => a.seconds - b.seconds)[1];
  return { first: median('first'), again: median('again') };
}

const within = (measure, value, goal, show, peer) => ({
  measure,
  glacis: show(value),
  peer,
  goal: show(goal),
  met: value <= goal,
});
const times = (ratio) => `${ratio.toFixed(1)} ×`;

export default async function importBench() {
  const rows = [];
  for (const database of DATABASES) {
    const { first, again } = await medianImports(database);
    const large = await bothImports(database, FINDINGS * 10, { busy: true });
    const busy = await bothImports(database, FINDINGS, { busy: true });
    const answers = [...busy.first.answers, ...busy.again.answers];
    const peer = 'DefectDojo: 26 s unchanged, as published for other hardware';
    rows.push(
      within(
        `First import of 13,000 findings, opening 6,500 tickets (${database})`,
        first.seconds,
        10,
        seconds,
      ),
      within(`Re-import, shuffled and 1% changed (${database})`, again.seconds, 3, seconds, peer),
      within(
        `First import of ten times as many (${database})`,
        large.first.seconds / first.seconds,
        12,
        times,
      ),
      within(`Re-import of ten times as many (${database})`, large.again.seconds / again.seconds, 12, times),
      {
        measure: `Both imports of 13,000 while a second client calls the API (${database})`,
        glacis: `${seconds(busy.first.seconds)}, ${seconds(busy.again.seconds)}`,
      },
      {
        measure: `That client's calls, p95 and slowest (${database})`,
        glacis: [0.95, 1].map((share) => milliseconds(percentile(answers, share))).join(', '),
      },
      {
        measure: `Its slowest call during the imports of 130,000 (${database})`,
        glacis: milliseconds(Math.max(...large.first.answers, ...large.again.answers)),
      },
    );
  }
  return rows;
}
