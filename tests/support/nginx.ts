import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from './programs';
import { freePort } from './server/postgres';

export const nginx = findProgram(['nginx'], ['/usr/sbin']);

export interface NginxSite {
  /** Without it the site is plain HTTP. */
  tls?: { key: string; cert: string };
  /** Diffie-Hellman parameters, as PEM. */
  dhparam?: string;
  /** Further directives of its `server` block. */
  directives?: string;
  host?: string;
  /** It shares the port of the site before it, and is told apart by name or address. */
  samePort?: boolean;
}

/** The directives that the manual gives for a proxy in front of Glacis. */
export function manualRecipe(serverUrl: string): string {
  const recipe = /```nginx\n(.*?)```/s.exec(readFileSync('docs/operating.md', 'utf8'))![1]!;
  // The site that `startNginx` makes has a `location /` of its own.
  return recipe.replace('http://127.0.0.1:4100', serverUrl).replace('location /', 'location ~ ^/');
}

/** Debian's nginx on loopback. `ports` has one for each site. */
export async function startNginx(sites: NginxSite[]) {
  const folder = await mkdtemp(path.join(tmpdir(), 'glacis-nginx-'));
  const file = async (name, text) => {
    await writeFile(path.join(folder, name), text);
    return path.join(folder, name);
  };
  const ports: number[] = [];
  const servers: string[] = [];
  for (const [index, { tls, dhparam, directives = '', host = '127.0.0.1', samePort }] of sites.entries()) {
    ports.push(samePort ? ports[index - 1] : await freePort());
    const pem = tls && (await file(`${index}.pem`, tls.cert + tls.key));
    servers.push(
      `server { listen ${host}:${ports[index]}${tls ? ' ssl' : ''};`,
      pem ? `ssl_certificate ${pem}; ssl_certificate_key ${pem};` : '',
      dhparam ? `ssl_dhparam ${await file(`${index}.dh`, dhparam)};` : '',
      `${directives} location / { return 200 "Hello"; } }`,
    );
  }
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const head = 'daemon off; master_process off; pid nginx.pid; error_log stderr; events {}';
  const config = await file(
    'nginx.conf',
    [head, 'http { access_log off;', ...temporary, ...servers, '}'].join('\n'),
  );

  const child = spawn(nginx!, ['-p', folder, '-c', config, '-e', 'stderr'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'close');
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  const close = async () => {
    child.kill('SIGKILL');
    await exited;
    await rm(folder, { recursive: true, force: true });
  };
  // It writes its process id once it listens.
  while (!existsSync(path.join(folder, 'nginx.pid')) && child.exitCode === null) await sleep(10);
  if (child.exitCode !== null) {
    await close();
    throw new Error(`nginx did not start:\n${log}`);
  }
  return { ports, close };
}
