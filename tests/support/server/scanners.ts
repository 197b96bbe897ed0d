import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished } from 'vitest';
import { attemptPath, BATCH_TYPE, POLL_PATH } from '@/scan/scanner-protocol';
import { version } from '../../../package.json';
import { inNamespace } from '../namespace';
import { Client } from './client';

export const HEALTH = {
  host: 'probe-1',
  platform: 'Linux x64',
  cpuCount: 4,
  cpuPercent: 12,
  memoryBytes: 8 * 2 ** 30,
  freeMemoryBytes: 5 * 2 ** 30,
  diskBytes: 100 * 2 ** 30,
  freeDiskBytes: 60 * 2 ** 30,
  allowedRanges: ['10.0.0.0/8'],
  hasChromium: true,
  devices: [],
  maxScans: 2,
};

/** Speaks a scanner's side of the protocol, and scans nothing. */
export function scannerWith(server, key) {
  const client = new Client(server, { authorization: `Scanner ${key}` });
  const post = (route, body, type = 'application/json') =>
    client.fetch(route, { method: 'POST', body, headers: { 'content-type': type } });
  const poll = async (more = {}) =>
    (await post(POLL_PATH, JSON.stringify({ version, health: HEALTH, wantsScan: false, ...more }))).json();
  return {
    key,
    client,
    poll,
    /** Asks until the reply has this field. A worker may hold the job for a moment. */
    async ask(field, more = {}) {
      let value;
      await expect
        .poll(async () => (value = (await poll({ wantsScan: true, ...more }))[field]))
        .toBeDefined();
      return value;
    },
    renew: async (claim) => (await post(`${attemptPath(claim)}/lease`, '{}')).status,
    async send(claim, batch, number = 1) {
      const body = Buffer.isBuffer(batch) ? batch : gzipSync(JSON.stringify(batch));
      return (await post(`${attemptPath(claim)}/batches/${number}`, body, BATCH_TYPE)).status;
    },
  };
}

export async function addScanner(admin, zone = 'office', name = randomUUID()) {
  const { scanner, key } = await admin.call(
    'mutation ($name: String!, $zone: String!) { createScanner(name: $name, zone: $zone) { key scanner { id name } } }',
    { name, zone },
  );
  return { ...scanner, ...scannerWith(admin.server, key) };
}

/** Starts the real scanner in a network of its own, beside a site at 10.0.0.5. See scanner-lab.ts. */
export async function startLab(server, { key }, manner, flags = ['--allow-private', '10.0.0.0/24']) {
  const folder = await mkdtemp(path.join(tmpdir(), 'glacis-lab-'));
  const socketPath = path.join(folder, 'way');
  const way = createServer((inner) => {
    const outer = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => inner.destroy());
    inner
      .on('error', () => outer.destroy())
      .pipe(outer)
      .pipe(inner);
  });
  await once(way.listen(socketPath), 'listening');
  const lab = [
    process.execPath,
    '--import',
    'tsx',
    'tests/support/scanner-lab.ts',
    socketPath,
    manner,
    ...flags,
  ];
  const env = { ...process.env, GLACIS_SCANNER_KEY: key, TMPDIR: folder };
  const child = spawn(...inNamespace(lab), { env, detached: true });
  const exited = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  async function kill() {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
    await exited;
  }
  onTestFinished(async () => {
    await kill();
    way.close();
    await rm(folder, { recursive: true, force: true });
  });
  return { kill, exited, says: (text) => expect.poll(() => output, { timeout: 60_000 }).toContain(text) };
}
