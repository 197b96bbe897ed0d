// The site and the scans of crawl.bench.ts, which runs this file in a network namespace of its own.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findProgram } from '../support/programs';
import { GLACIS, measure } from './harness';

const PAGES = 500;
const PROSE = '<p>Lanterns, wicks and <em>lamp oil</em>, sent the same day from our own store.</p>\n'.repeat(
  60,
);

const read = new Set();
const server = createServer((request, response) => {
  const number = request.url === '/' ? 0 : Number(/^\/page\/(\d+)$/.exec(request.url!)?.[1]);
  if (!(number < PAGES)) return response.writeHead(404).end();
  read.add(number);
  const links = Array.from(
    { length: 10 },
    (_, index) => `<a href="/page/${1 + ((number * 10 + index) % (PAGES - 1))}">More</a>`,
  );
  response.writeHead(200, { 'content-type': 'text/html', 'set-cookie': 'session=1' });
  response.end(
    `<!doctype html><title>Page ${number}</title><script src="/app.js"></script>${links.join('\n')}${PROSE}`,
  );
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const url = `http://127.0.0.1:${server.address().port}/`;

async function crawlWith(command, env) {
  read.clear();
  const { stdout: _, ...figures } = await measure(command, { env });
  if (read.size !== PAGES) throw new Error(`${command[0]} read ${read.size} of ${PAGES} pages.`);
  return figures;
}

// A passive host is crawled and judged, and not probed.
const scan = [...GLACIS, 'scan', url, '--profile', 'full', '--passive', '--rate', '0', '--format', 'json'];

const home = mkdtempSync(path.join(tmpdir(), 'glacis-wapiti-'));
const wapiti = [
  'wapiti',
  '-u',
  url,
  '--scope',
  'domain',
  '-m',
  'csp,http_headers,cookieflags',
  '-f',
  'json',
  '-o',
  `${home}/report.json`,
];
try {
  const withBrowser = await crawlWith(scan, {});
  const plain = await crawlWith(scan, { GLACIS_CHROMIUM: 'none' });
  const peer = findProgram(['wapiti']) ? await crawlWith(wapiti, { HOME: home }) : undefined;
  console.log(JSON.stringify({ plain, withBrowser, peer }));
} finally {
  rmSync(home, { recursive: true });
  server.close();
}
