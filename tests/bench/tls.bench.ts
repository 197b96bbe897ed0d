import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { tlsListing, type TlsListing } from '@/facts/tls';
import { suiteName } from '@/formats/tls/cipher-suites';
import { gatherTls } from '@/gather/network/tls/gather';
import { createScopeGuard } from '@/net/scope-guard';
import { testAuthority, trustedCertificate } from '../support/certificates';
import { startNginx } from '../support/nginx';
import { findProgram } from '../support/programs';
import { GLACIS, measureMedian, megabytes, seconds, times } from './harness';

const HOST = '127.0.0.1';
const RUNS = 5;
const EVERYTHING =
  'ssl_protocols TLSv1 TLSv1.1 TLSv1.2 TLSv1.3; ssl_ciphers ALL:COMPLEMENTOFALL:@SECLEVEL=0;';
/** Leaves out the work that Glacis does not do. */
const SSLSCAN_FLAGS = ['--no-heartbleed', '--no-groups', '--no-fallback', '--xml=-'];

async function list(port: number) {
  const started = performance.now();
  const guard = createScopeGuard([HOST], {
    allowPrivate: 'any',
    exclude: [],
    rate: 0,
    ca: testAuthority.cert,
  });
  const { subjects } = (await gatherTls(
    { host: HOST, address: HOST, port, protocol: 'https', detail: true },
    guard,
  ))!;
  const listing = subjects[0].answerers.find(({ name }) => name === tlsListing.factName)!;
  const { versions } = (await listing.reply(undefined)) as TlsListing;
  const answers = versions.flatMap(({ name, suites }) => suites.map((suite) => `${name} ${suite.name}`));
  return { wallSeconds: (performance.now() - started) / 1000, answers };
}

function answersOf(xml: string) {
  const accepted = xml.matchAll(/<cipher [^>]*sslversion="TLSv([\d.]+)"[^>]* id="(0x\w+)"/g);
  return [...accepted].map(([, version, id]) => `TLS ${version} ${suiteName(Number(id))}`);
}

export default async function () {
  const sslscan = findProgram(['sslscan']);
  const group = ['genpkey', '-genparam', '-algorithm', 'DH', '-pkeyopt', 'group:ffdhe2048'];
  const dhparam = execFileSync('openssl', group, { encoding: 'utf8' });
  const tls = await trustedCertificate({ rsaBits: 2048 });
  const folder = await mkdtemp(path.join(tmpdir(), 'glacis-tls-'));
  const {
    ports: [port],
    close,
  } = await startNginx([{ tls, dhparam, directives: EVERYTHING }]);
  try {
    const runs = [];
    while (runs.length < RUNS) runs.push(await list(port));
    const ours = runs.sort((a, b) => a.wallSeconds - b.wallSeconds)[Math.floor(RUNS / 2)];
    const peer = sslscan ? await measureMedian([sslscan, ...SSLSCAN_FLAGS, `${HOST}:${port}`]) : undefined;
    const theirs = answersOf(peer?.stdout ?? '');
    const differing = [...ours.answers, ...theirs].filter(
      (one) => !ours.answers.includes(one) || !theirs.includes(one),
    );
    if (peer && differing.length > 0)
      console.error(`Listed by only one of the two:\n${differing.join('\n')}`);

    const ca = path.join(folder, 'ca.pem');
    await writeFile(ca, testAuthority.cert);
    const flags = [
      '--profile',
      'full',
      '--ports',
      String(port),
      '--rate',
      '0',
      '--ca',
      ca,
      '--format',
      'json',
    ];
    const whole = await measureMedian([...GLACIS, 'scan', HOST, ...flags], { runs: 3 });
    if (!whole.stdout.includes('"TLS_RSA_WITH_NULL_SHA"'))
      throw new Error('The scan did not list the suites.');

    const beside = (describe) => (peer ? `${describe(peer)} (sslscan)` : 'sslscan is not installed');
    const wallTime = beside(({ wallSeconds }) => seconds(wallSeconds));
    return [
      {
        measure: 'Listing TLS versions and suites of nginx, in a running scan',
        glacis: seconds(ours.wallSeconds),
        peer: wallTime,
        goal: 'within 3x of sslscan',
        met: peer && ours.wallSeconds <= 3 * peer.wallSeconds,
      },
      {
        measure: 'Pairs of version and suite listed',
        glacis: String(ours.answers.length),
        peer: beside(() => theirs.length),
        goal: 'the same ones',
        met: peer && differing.length === 0,
      },
      {
        measure: 'Full Scan of that port, from start to report',
        glacis: times(whole),
        peer: beside(times),
        goal: 'within 3x of sslscan',
        met: peer && whole.wallSeconds <= 3 * peer.wallSeconds,
      },
      {
        measure: 'Full Scan of that port, peak memory',
        glacis: megabytes(whole.peakMegabytes),
        peer: beside(({ peakMegabytes }) => megabytes(peakMegabytes)),
        goal: 'under 300 MB',
        met: whole.peakMegabytes < 300,
      },
    ];
  } finally {
    await close();
    await rm(folder, { recursive: true });
  }
}
