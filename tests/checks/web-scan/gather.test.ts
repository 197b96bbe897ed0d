import { expect, test } from 'vitest';
import { covers } from '@/domain/coverage';
import { areaOf } from '@/domain/place';
import { makeCertificate } from '../../support/certificates';
import { scanUrls } from '../../support/web-scan';
import {
  endlessBody,
  redirectTo,
  replying,
  routing,
  serve,
  serveDns,
  type Reply,
} from '../../support/web-servers';

async function rescanAfter(change: Reply) {
  const routes = { '/old': {}, '/new': {}, '/down': { status: 503 } };
  const { url } = await serve(routing(routes));
  const [before] = await scanUrls([`${url}old`]);
  const [{ place }] = before.of('missing-csp').findings;
  routes['/old'] = change;
  const [after] = await scanUrls([`${url}old`]);
  const result = after.of('missing-csp');
  const seenAgain = result.findings.some((finding) => areaOf(finding.place) === areaOf(place));
  return { after, verified: !seenAgain && covers(result, areaOf(place)) };
}

test.each([
  ['is 404', { status: 404 }],
  ['redirects', redirectTo('/new')],
])('a page that now %s proves its finding gone', async (_title, change) => {
  expect((await rescanAfter(change)).verified).toBe(true);
});

test.each([
  ...[401, 403, 429, 500].map((status) => [`status ${status}`, { status }] as const),
  ['status 503', redirectTo('/down')] as const,
  ['redirects in a loop', redirectTo('/old')] as const,
])('a page that ends in "%s" verifies nothing', async (reason, change) => {
  const { after } = await rescanAfter(change);
  expect(after.observation.live).toBe(true);
  for (const coverage of after.coverage) {
    expect(coverage).toMatchObject({ examined: [], reason: expect.stringContaining(reason) });
    expect(coverage.outcome).toMatch(/not_run|found/);
  }
  expect(after.of('missing-csp').outcome).toBe('not_run');
});

test('one page cannot verify the findings of another', async () => {
  const { url } = await serve(
    routing({ '/a': { headers: { server: 'nginx/1.2', 'set-cookie': 'session=1' } }, '/b': {} }),
  );
  const [[a], [b]] = await Promise.all([scanUrls([`${url}a`]), scanUrls([`${url}b`])]);
  expect(a.findings.length).toBeGreaterThan(3);
  expect(a.findings.filter(({ checkId, place }) => covers(b.of(checkId), areaOf(place)))).toEqual([]);
});

test.each([
  ['an endless body', endlessBody, 'cut short'],
  ['endless nesting', replying({ body: '<div>'.repeat(500_000) }), 'nests deeper'],
  [
    'endless redirects',
    (request, response) => response.writeHead(302, { location: `${request.url}x` }).end(),
    'more than 10',
  ],
])('%s ends, and verifies nothing', async (_title, handler, reason) => {
  const [result] = await scanUrls([(await serve(handler)).url]);
  expect(result.of('password-in-url')).toMatchObject({
    outcome: 'not_run',
    reason: expect.stringContaining(reason),
  });
  expect(result.coverage.flatMap(({ examined }) => examined)).toEqual([]);
});

test('a redirect to an undeclared host is named in coverage, and that host is sent nothing', async () => {
  const other = await serve(replying(), { host: '127.0.0.2' });
  const page = { body: `<script src="${other.url}a.js"></script>` };
  const { url } = await serve(routing({ '/': redirectTo(`${other.url}home`), '/page': page }));
  const [result, ...others] = await scanUrls([url, `${url}page`]);
  expect(result.of('weak-csp')).toMatchObject({
    outcome: 'not_run',
    reason: expect.stringContaining(`scan ${other.url}home`),
  });
  expect(others).toEqual([]);
  expect(other.seen.connections).toBe(0);
});

test('a redirect to another declared host is judged under that asset, once', async () => {
  const other = await serve(replying(), { host: '127.0.0.2' });
  const { url } = await serve(replying(redirectTo(other.url)));
  const results = await scanUrls([url, other.url]);
  expect(results.map(({ asset, of }) => [asset.key, of('missing-csp').findings.length])).toEqual([
    ['127.0.0.1', 0],
    ['127.0.0.2', 1],
  ]);
  expect(other.seen.requests.filter(({ headers }) => !headers.origin)).toHaveLength(1);
});

test('a dead URL fails the scan when alone, and only its own checks otherwise', async () => {
  const dead = await serve(replying(), { host: '127.0.0.2' });
  dead.close();
  await expect(scanUrls([dead.url])).rejects.toMatchObject({
    name: 'Refusal',
    message: expect.stringContaining('refused'),
  });
  const [, result] = await scanUrls([(await serve(replying())).url, dead.url]);
  expect(result.observation).toEqual({ live: false });
  for (const coverage of result.coverage) {
    expect(coverage).toMatchObject({
      outcome: 'not_run',
      examined: [],
      reason: expect.stringContaining('refused'),
    });
  }
});

test('the spellings of one name are one asset', async () => {
  const { port } = await serve(replying());
  const dnsServer = await serveDns({ 'xn--bcher-kva.test': ['127.0.0.1'] });
  const urls = ['Bücher.test.', 'xn--bcher-kva.test'].map((host) => `http://${host}:${port}`);
  const results = await scanUrls(urls, { dnsServer });
  expect(results.map(({ asset }) => asset.key)).toEqual(['xn--bcher-kva.test']);
});

test('references to odd hosts do not fail the page', async () => {
  const body =
    '<script src="http://./a.js"></script><script src="http://[bad"></script><form action="http://a b/">';
  const [result] = await scanUrls([(await serve(replying({ body }))).url]);
  expect(result.coverage.filter(({ outcome }) => outcome === 'not_run')).toEqual([]);
});

test('the observation has the service, its certificate and fingerprints', async () => {
  const headers = { server: 'Apache/2.4.57 (Debian) OpenSSL/3.0.2', 'x-powered-by': 'PHP/8.2.7' };
  const body = '<meta name="generator" content="WordPress 6.4.2">';
  const { url, port } = await serve(replying({ headers, body }), { tls: await makeCertificate() });
  const [{ observation }] = await scanUrls([url]);
  expect(observation).toMatchObject({
    live: true,
    services: [
      {
        address: '127.0.0.1',
        port,
        protocol: 'https',
        product: 'Apache',
        version: '2.4.57',
        certificates: [{ subject: 'CN=127.0.0.1', keyBits: 256, signatureAlgorithm: 'SHA256withECDSA' }],
      },
    ],
    fingerprints: [
      { name: 'Apache', type: 'server', version: '2.4.57' },
      { name: 'OpenSSL', type: 'library', version: '3.0.2' },
      { name: 'PHP', type: 'language', version: '8.2.7' },
      { name: 'WordPress', type: 'framework', version: '6.4.2' },
    ],
  });
});

test('no cookie value or URL token reaches a result', async () => {
  const headers = {
    'set-cookie': 'session=hunter2',
    'x-auth-token': 'hunter2',
    location: '/b;jsessionid=hunter2',
  };
  const body =
    '<form method=get action="/c?key=hunter2"><input type=password></form><img src="//u:hunter2@a.test/">';
  const { url } = await serve(routing({ '/a': { status: 302, headers }, '/b;jsessionid=hunter2': { body } }));
  const [result] = await scanUrls([`${url}a?access_token=hunter2`]);
  expect(result.of('password-in-url').outcome).toBe('found');
  expect(JSON.stringify(result)).not.toContain('hunter2');
});
