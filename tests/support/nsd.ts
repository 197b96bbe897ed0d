import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from './programs';
import { freePort } from './server/postgres';

export const nsd = findProgram(['nsd'], ['/usr/sbin']);

const SOA = '@ IN SOA ns hostmaster 1 3600 600 86400 60\n@ IN NS ns\n';

/**
 * Debian's nsd on loopback. `zones` maps each origin to its zone file; one with no SOA gets an SOA and an NS record.
 * `server` is `IP:PORT`.
 */
export async function startNsd(zones, { allowTransfer = false, host = '127.0.0.1', port = 0 } = {}) {
  const folder = await mkdtemp(path.join(tmpdir(), 'glacis-nsd-'));
  port ||= await freePort();
  const config = [
    `server:\n ip-address: ${host}@${port}\n username: ""\n chroot: ""\n database: ""\n pidfile: ""`,
    ` zonesdir: "${folder}"\n xfrdir: "${folder}"\n xfrdfile: "xfrd.state"\n zonelistfile: "zone.list"`,
    ' rrl-ratelimit: 0\n rrl-whitelist-ratelimit: 0\nremote-control:\n control-enable: no',
  ];
  for (const [origin, text] of Object.entries<string>(zones)) {
    const head = `$ORIGIN ${origin}.\n$TTL 60\n${/\sSOA\s/.test(text) ? '' : SOA}`;
    await writeFile(path.join(folder, `${origin}.zone`), `${head}${text}\n`);
    config.push(`zone:\n name: "${origin}"\n zonefile: "${origin}.zone"`);
    if (allowTransfer) config.push(' provide-xfr: 127.0.0.0/8 NOKEY\n provide-xfr: ::1 NOKEY');
  }
  await writeFile(path.join(folder, 'nsd.conf'), `${config.join('\n')}\n`);

  const child = spawn(nsd!, ['-d', '-c', 'nsd.conf'], { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  const close = async () => {
    child.kill();
    await exited;
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  while (!log.includes('nsd started') && child.exitCode === null) await sleep(10);
  if (child.exitCode !== null || /error:.*\.zone/.test(log)) {
    await close();
    throw new Error(`nsd did not start:\n${log}`);
  }
  return { server: `${host.includes(':') ? `[${host}]` : host}:${port}`, port, close };
}
