// A repository behind git's own `git http-backend`, over TLS.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { testAuthority, trustedCertificate } from './certificates';
import { scratchPath, writeTemporary } from './scratch';
import { serve } from './web-servers';

const ENV = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null' };

async function answer(root, request, response) {
  const { pathname, search } = new URL(request.url, 'https://git.test');
  const backend = spawn('git', ['http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      ...ENV,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: '1',
      PATH_INFO: pathname,
      QUERY_STRING: search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'] ?? '',
    },
  });
  request.pipe(backend.stdin.on('error', () => undefined));
  const output = await buffer(backend.stdout);
  const end = output.indexOf('\r\n\r\n');
  const lines = output.toString('latin1', 0, end).split('\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
  response.writeHead(parseInt(Status), headers).end(output.subarray(end + 4));
}

/** The processes that the test starts from now on trust its certificate. */
export async function serveGit(token) {
  const root = scratchPath(randomUUID());
  const folder = path.join(root, 'checks');
  mkdirSync(folder, { recursive: true });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.test', ...args], {
      cwd: folder,
      env: ENV,
      encoding: 'utf8',
    }).trim();
  git('init', '--quiet', '--initial-branch=trunk');
  vi.stubEnv('NODE_EXTRA_CA_CERTS', writeTemporary(testAuthority.cert));
  onTestFinished(() => void vi.unstubAllEnvs());

  const site = await serve(
    (request, response) => {
      const login = Buffer.from(
        request.headers.authorization?.slice('Basic '.length) ?? '',
        'base64',
      ).toString();
      if (token && !login.endsWith(`:${token}`)) response.writeHead(401).end();
      else void answer(root, request, response);
    },
    { tls: await trustedCertificate({ names: ['127.0.0.1'] }) },
  );
  return {
    git,
    url: `${site.url}checks`,
    seen: site.seen,
    commit(files) {
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
        writeFileSync(path.join(folder, name), text);
      }
      git('add', '--all');
      git('commit', '--quiet', '--message=Change the checks');
      return git('rev-parse', 'HEAD');
    },
  };
}
