// An S3-compatible store on loopback: conda-forge's SeaweedFS.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { S3Client } from '@bradenmacdonald/s3-lite-client';
import { findProgram } from './programs';
import { freePort } from './server/postgres';

export const weed = findProgram(['weed'], [path.resolve('.cache/seaweedfs/bin')]);

const KEYS = { accessKey: 'test-access-id', secretKey: 'test-secret-of-the-store' };
const PARTS = ['s3', 'master', 'volume', 'filer'];
const PORTS = PARTS.flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
const BUCKET = 'glacis';
const TRIES = 3;

async function start(folder) {
  const ports = new Set();
  while (ports.size < PORTS.length) ports.add(await freePort());
  const flags = {
    ...Object.fromEntries([...ports].map((port, index) => [PORTS[index], port])),
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.peers': 'none',
    'master.volumeSizeLimitMB': 256,
    'volume.max': 100,
    'volume.minFreeSpace': '10MiB',
    'filer.localSocket': path.join(folder, 'filer.sock'),
    s3: true,
    's3.config': path.join(folder, 's3.json'),
    's3.localSocket': path.join(folder, 's3.sock'),
    's3.port.iceberg': 0,
  };
  const args = Object.entries(flags).map(([name, value]) => `-${name}=${value}`);
  const server = spawn(weed, [`-logdir=${folder}`, 'server', ...args], { cwd: folder, stdio: 'ignore' });
  const exited = once(server, 'exit');
  const endPoint = `http://127.0.0.1:${flags['s3.port']}`;
  const client = new S3Client({ ...KEYS, endPoint, region: 'us-east-1', bucket: BUCKET });
  async function takesWrites() {
    if (!(await client.bucketExists(BUCKET))) await client.makeBucket(BUCKET);
    return client.putObject('ready', 'yes');
  }
  while (!(await takesWrites().catch(() => false))) {
    if (server.exitCode !== null) return undefined;
    await sleep(100);
  }
  async function kill() {
    server.kill('SIGKILL');
    await exited;
    // No flag moves these sockets.
    for (const part of PARTS)
      await rm(`/tmp/seaweedfs-${part}-grpc-${flags[`${part}.port.grpc`]}.sock`, { force: true });
  }
  return { client, url: `${endPoint}/${BUCKET}`, kill };
}

/** `url` names an empty bucket, and `env` holds its credentials. */
export async function startSeaweed() {
  // It needs eight ports, and another test may take one before it does.
  for (let tries = 0; tries < TRIES; tries++) {
    const folder = await mkdtemp(path.join(tmpdir(), 'glacis-s3-'));
    const remove = () => rm(folder, { recursive: true, force: true });
    const identity = { name: 'glacis', credentials: [KEYS], actions: ['Admin', 'Read', 'Write', 'List'] };
    await writeFile(path.join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));
    const started = await start(folder);
    if (started) {
      const { client, url, kill } = started;
      const env = {
        AWS_ACCESS_KEY_ID: KEYS.accessKey,
        AWS_SECRET_ACCESS_KEY: KEYS.secretKey,
        AWS_SESSION_TOKEN: '',
        AWS_REGION: 'us-east-1',
      };
      return { client, url, env, stop: () => kill().then(remove) };
    }
    await remove();
  }
  throw new Error('SeaweedFS did not start.');
}
