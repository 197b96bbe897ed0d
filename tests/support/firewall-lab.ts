// Scans that need fixed ports, a firewall or a sweep. `runLab` runs it, so every port and address is its own.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { sweep, SweptAddress } from '@/net/sweep';
import { isInNamespace } from './namespace';
import { scanPorts } from './network-scan';

if (!isInNamespace) throw new Error('This lab runs only in a namespace of its own.');

const nft = (rule) => execFileSync('nft', [`add rule inet lab input ${rule}`]);
execFileSync('nft', ['add table inet lab; add chain inet lab input { type filter hook input priority 0; }']);

const PAGE = 'HTTP/1.0 200 OK\r\nServer: nginx\r\nContent-Length: 0\r\n\r\n';

async function listen(host, port, reply = PAGE) {
  const seen = { connections: 0, text: '' };
  const server = createServer((socket) => {
    seen.connections++;
    socket.on('error', () => undefined).on('data', (bytes) => ((seen.text += bytes), socket.end(reply)));
  });
  await once(server.listen(port, host).unref(), 'listening');
  return seen;
}

async function scan(network, ports, options = {}) {
  const results = await scanPorts([network], ports && [ports], { timing: { connectMs: 100 }, ...options });
  return results.map(({ asset, observation, findings, of }) => ({
    key: asset.key,
    ...observation,
    flaws: findings.map(({ checkId }) => checkId),
    openPort: of('open-port'),
    docker: of('docker-api-without-login'),
  }));
}

const seen = {};

await listen('127.1.0.1', 80);
nft('ip daddr 127.1.0.1 tcp dport 81-1100 drop');
[seen.firewalled] = await scan('127.1.0.1', '1-1200');

nft('ip daddr { 127.2.0.0/31, 127.2.0.3 } drop');
[seen.silent] = await scan('127.2.0.1', '80');
seen.range = await scan('127.2.0.0/30', undefined);
seen.emptyRange = await scan('127.2.0.0/31', '80').catch(({ message }) => message);

nft('ip daddr 127.3.0.1 tcp dport 1-1000 quota over 600 bytes drop');
[seen.blocked] = await scan('127.3.0.1', '1-100');

await listen('127.4.0.1', 80);
nft('ip daddr 127.4.0.1 tcp dport 80 quota until 100 bytes drop');
[seen.lossy] = await scan('127.4.0.1', '80-81');

seen.printer = await listen('127.5.0.1', 9100);
[seen.printing] = await scan('127.5.0.1', '9100');

seen.passiveWeb = await listen('127.6.0.1', 80);
seen.passiveRedis = await listen('127.6.0.1', 6379, '+PONG\r\n');
[seen.passive] = await scan('127.6.0.1', undefined, { scope: { passiveHosts: ['127.6.0.1'] } });

await listen('127.77.0.24', 80);
seen.excluded = await listen('127.77.0.25', 80);
seen.lessOne = (await scan('127.77.0.1/24', '80', { scope: { exclude: ['127.77.0.25'] } })).map(
  ({ key }) => key,
);

for (const last of [1, 2]) execFileSync('ip', ['address', 'add', `fd00::${last}`, 'dev', 'lo', 'nodad']);
await listen('fd00::1', 80);
seen.excludedIpv6 = await listen('fd00::2', 80);
seen.ipv6 = await scan('fd00::/120', '80', { scope: { allowPrivate: ['fd00::/8'], exclude: ['fd00::2'] } });

const host = new SweptAddress('127.7.0.1');
const started = performance.now();
const some = Array.from({ length: 60 }, (_, index) => index + 1);
await sweep([{ host, ports: some }], { rate: 200, connectMs: 1000, deadline: Infinity });
seen.paced = { refused: host.refused.length, ms: performance.now() - started };

writeFileSync('/proc/sys/net/ipv4/ip_local_port_range', '40000 40199');
[seen.ownPorts] = await scan('127.0.0.1', '40000-40199');

console.log(JSON.stringify(seen));
