// Four real servers, scanned by Glacis and by nmap. network.bench.ts runs it in a namespace of its own.
import { execFileSync } from 'node:child_process';
import { startRedis, startSshd } from '../support/daemons';
import { isInNamespace } from '../support/namespace';
import { startNginx } from '../support/nginx';
import { runSql, startPostgres } from '../support/server/postgres';
import { GLACIS, measureMedian, megabytes, times } from './harness';

if (!isInNamespace) throw new Error('This lab runs only in a namespace of its own.');

const MAX_MEGABYTES = 300;

const postgres = await startPostgres();
await runSql(`${postgres.url}postgres`, 'create role postgres login');
const nginx = await startNginx([{}]);
const servers = [{ port: nginx.ports[0], stop: nginx.close }, await startSshd(), await startRedis()];
const ports = [...servers.map(({ port }) => port), Number(new URL(postgres.url).port)].sort((a, b) => a - b);

/** Versions are compared where nmap gives one. For PostgreSQL it gives a span, and for Redis 7 none. */
function agrees(ours, [, port, protocol, software]) {
  const { product, version, ...service } = ours.find((one) => one.port === Number(port)) ?? {};
  if (!software) return 'port' in service;
  const [, theirVersion = version] = / (\d\S*)(?! or later)(?: |$)/.exec(software) ?? [];
  return service.protocol === protocol && software.includes(product) && version === theirVersion;
}

async function compare(measure, list, nmapFlags, limit, runs) {
  const flags = ['--ports', list, '--rate', '0', '--format', 'json'];
  const ours = await measureMedian([...GLACIS, 'scan', '127.0.0.1', ...flags], { runs });
  const peer = await measureMedian(['nmap', '-n', '-Pn', ...nmapFlags, '-p', list, '127.0.0.1'], { runs });
  const { services } = JSON.parse(ours.stdout);
  // nmap sometimes reports a socket of its own that connected to itself.
  const theirs = [...peer.stdout.matchAll(/^(\d+)\/tcp +open +(\S+) *(.*)/gm)].filter(([, port]) =>
    ports.includes(Number(port)),
  );
  const same =
    [services, theirs].every(({ length }) => length === ports.length) &&
    theirs.every((line) => agrees(services, line));
  if (!same) console.error(`The answers differ:\n${JSON.stringify(services)}\n${peer.stdout}`);
  const ratio = ours.wallSeconds / peer.wallSeconds;
  return [
    {
      measure,
      glacis: `${times(ours)} (${ratio.toFixed(2)}×)${same ? '' : ', other answers'}`,
      peer: `${times(peer)} (nmap ${nmapFlags.join(' ')})`,
      goal: `${limit}×, same answers`,
      met: same && ratio <= limit,
    },
    {
      measure: `${measure}, memory`,
      glacis: megabytes(ours.peakMegabytes),
      peer: megabytes(peer.peakMegabytes),
      goal: `under ${megabytes(MAX_MEGABYTES)}`,
      met: ours.peakMegabytes < MAX_MEGABYTES,
    },
  ];
}

try {
  const rows = [
    ...(await compare('65,535 ports', '1-65535', ['-sT'], 5, 3)),
    ...(await compare('Naming 4 services', ports.join(), ['-sT', '-sV'], 0.5, 3)),
  ];
  const chain = 'add table inet lab; add chain inet lab input { type filter hook input priority 0; }';
  // As on a real host, some usual ports get through. Without an early answer nmap takes many times longer.
  const allowed = [22, 80, 443, ...ports].join();
  execFileSync('nft', [
    `${chain}; add rule inet lab input tcp flags == syn tcp dport != { ${allowed} } drop`,
  ]);
  rows.push(...(await compare('65,535 ports behind a firewall', '1-65535', ['-sT', '-T4'], 1, 1)));
  console.log(JSON.stringify(rows));
} finally {
  await Promise.all([postgres, ...servers].map(({ stop }) => stop()));
}
