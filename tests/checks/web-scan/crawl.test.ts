import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { activeChecks } from '@/checks/active-checks';
import { covers } from '@/domain/coverage';
import { MAX_RECORDED_BODY } from '@/domain/exchange';
import { areaOf, placeKey } from '@/domain/place';
import { runScan } from '@/scan/run';
import { writeTemporary } from '../../support/scratch';
import { crawl, fullScan, webScan, withSite } from '../../support/web-crawl';
import { LOOPBACK } from '../../support/web-scan';
import {
  asked,
  endlessBody,
  redirectTo,
  replying,
  routing,
  serve,
  type Reply,
} from '../../support/web-servers';

const SCRIPT = { 'content-type': 'text/javascript' };
const CSP = { 'content-security-policy': "default-src 'self'" };
const links = (...urls: string[]): Reply => ({
  body: urls.map((url) => `<a href="${url}">Page</a>`).join(''),
});
const endpointsOf = (url: string, settings = {}) => withSite(url, async (site) => site.endpoints, settings);

test('follows links, frames, forms, scripts, robots.txt and sitemaps', async () => {
  const routes: Record<string, Reply> = {
    '/': {
      body: `<a href=a#top>A</a><iframe src=/framed></iframe><img src=/logo.png><script src=/app.js></script>
        <form action=/search><input name=q></form><form method=post action=/notes><input name=note></form>`,
    },
    '/a': redirectTo('/moved'),
    '/notes': links('/behind-form'),
    '/app.js': { headers: SCRIPT, body: 'fetch("/api/items?page=2")' },
    '/robots.txt': {
      headers: { 'content-type': 'text/plain' },
      body: '\uFEFFDISALLOW: /hidden/*.php\r\nSitemap: /maps.xml',
    },
  };
  const server = await serve(routing(routes));
  const xml = { 'content-type': 'application/xml' };
  routes['/maps.xml'] = {
    headers: xml,
    body: `<sitemapindex><sitemap><loc>${server.url}map.gz</loc></sitemap></sitemapindex>`,
  };
  routes['/map.gz'] = {
    headers: xml,
    body: gzipSync(`<urlset><url><loc>${server.url}mapped?a=1&amp;b=2</loc></url></urlset>`),
  };
  await crawl([server.url]);
  const expected = [
    '/moved',
    '/framed',
    '/search?q=glacis',
    '/behind-form',
    '/api/items?page=2',
    '/hidden/',
    '/mapped?a=1&b=2',
  ];
  expect(asked(server)).toEqual(expect.arrayContaining(expected.map((url) => `GET ${url}`)));
  expect(asked(server)).not.toContain('GET /logo.png');
});

test('hands on one endpoint for each pattern, with a token that fits the session', async () => {
  let visitors = 0;
  const server = await serve((request, response) => {
    const id = /id=(\d+)/.exec(request.headers.cookie ?? '')?.[1] ?? String(++visitors);
    const form = `<form method=post action="/save?v=1"><input type=hidden name=token value=t${id}>
      <select name=size><option value="">Pick<option>Large</select><textarea name=note>Hi</textarea></form>`;
    const home = links('/item/1?tab=a', '/item/2?tab=b', '/form');
    replying({ headers: { 'set-cookie': `id=${id}` }, body: request.url === '/form' ? form : home.body })(
      request,
      response,
    );
  });
  const endpoints = await endpointsOf(server.url);
  expect(
    endpoints
      .map(({ method, parameters }) => [
        method,
        ...parameters.map((one) => `${one.in} ${one.name}=${one.value}`),
      ])
      .sort(),
  ).toEqual([
    ['GET', 'query tab=a'],
    ['POST', 'query v=1', 'form token=t1', 'form size=Large', 'form note=Hi'],
  ]);
});

test('leaves alone what deletes, pays or logs out', async () => {
  const body = `<a href=/logout>x</a><a href="/x?do=signOut">x</a><a href=/users/7/delete>x</a><a href="/e?op=3">Löschen</a>
    <a href=/f data-method=delete>x</a><a href=/list>Cancel</a><a href="/login?next=/checkout">x</a><a href=/hop>x</a>
    <form method=post action=/cart><input name=n><button>Pay now</button></form>
    <form method=post action=/orders><input name=n></form>
    <form method=post action=/g><input type=hidden name=_method value=DELETE></form>
    <form method=post action=/h><input name=cardNumber></form>
    <form method=post action=/i><input type=password name=a><input type=password name=b></form>
    <script>fetch('/api/removeUser')</script>`;
  const server = await serve(routing({ '/': { body }, '/hop': redirectTo('/log-off') }));
  const endpoints = await withSite(server.url, async (site) => {
    await expect(site.send({ url: `${server.url}e?op=3` })).rejects.toThrow('may delete');
    return site.endpoints;
  });
  expect(endpoints).toEqual([]);
  expect(asked(server).sort()).toEqual(
    ['/', '/hop', '/list', '/login?next=/checkout', '/robots.txt', '/sitemap.xml'].map((url) => `GET ${url}`),
  );
});

test("fills forms with the user's values, and records none of them", async () => {
  const form = `<form method=post action=/profile><input name=mail type=email><input name=f2 autocomplete=tel><input name=street>
    <input name=zip><input name=cc_number><input name=cvv><input name=Member></form>`;
  const posted: string[] = [];
  const { url } = await serve(async (request, response) => {
    if (request.method === 'POST') posted.push(await text(request));
    replying({ body: form + posted.join() })(request, response);
  });
  const credentials = [
    { kind: 'email', email: 'qa@corp.test' },
    { kind: 'phone', phoneNumber: '+44 7700 900123' },
    { kind: 'address', addressLine: '1 Mill Lane', zipCode: 'N1' },
    { kind: 'creditCard', number: '4242424242424242', cvv: '737' },
    { kind: 'custom', fields: [{ name: 'member', value: 'M-99812' }] },
  ].map((values) => ({ ...values, label: values.kind }));
  const [{ exchanges }] = await crawl([url], { options: { credentials } });
  expect(posted.map((body) => [...new URLSearchParams(body).values()])).toEqual([
    ['qa@corp.test', '+44 7700 900123', '1 Mill Lane', 'N1', '4242424242424242', '737', 'M-99812'],
  ]);
  expect(JSON.stringify(exchanges)).not.toMatch(/corp\.test|900123|Mill|4242424242|=737|99812/);
});

describe('scope', () => {
  const site = () => serve(routing({ '/': links('/app/a', '/app/Private%20Area', '/blog'), '/app/a': {} }));

  test('patterns choose the URLs', async () => {
    const server = await site();
    await crawl([server.url], {
      options: { includePatterns: ['/app/', ' '], excludePatterns: ['private area'] },
    });
    expect(asked(server)).toEqual(['GET /', 'GET /app/a']);
  });

  test('a form is judged by the address that it makes', async () => {
    const form = (view) => `<form action=/app><input type=hidden name=${view} value=1></form>`;
    const { url } = await serve(routing({ '/': { body: form('list') + form('export') } }));
    const endpoints = await endpointsOf(url, { options: { excludePatterns: ['export=1'] } });
    expect(endpoints).toMatchObject([{ parameters: [{ name: 'list' }] }]);
  });

  test.each([
    [{ excludePatterns: ['(a'] }, '"(a" is not a regular expression'],
    [{ maxPages: 0 }, 'from 1 to 20,000'],
  ])('bad options are refused before anything is sent: %j', async (options, message) => {
    const server = await site();
    await expect(crawl([server.url], { options })).rejects.toThrow(message);
    expect(server.seen.connections).toBe(0);
  });

  test.each([
    ['Fast Scan', webScan],
    ['crawl', crawl],
  ])('a %s notes undeclared hosts, and sends them nothing', async (_, scan) => {
    const other = await serve(replying(), { host: '127.0.0.2' });
    const body = `<a href="${other.url}">x</a><form method=post action="${other.url}"></form><script>go("https://api.corp.test/v1")</script>`;
    const { url } = await serve(routing({ '/': { body }, '/out': redirectTo('https://sso.corp.test/') }));
    const [{ observation }] = await scan([url, `${url}out`]);
    expect(observation.mentions!.map(({ host, via }) => `${via} ${host}`).sort()).toEqual([
      'link 127.0.0.2',
      'redirect sso.corp.test',
      'script api.corp.test',
    ]);
    expect(other.seen.connections).toBe(0);
  });

  test('a passive host gets no form and no probe', async () => {
    const server = await serve(
      routing({
        '/': {
          body: '<a href=/a>A</a><form method=post action=/b><input name=c></form><form action=/d></form>',
        },
      }),
    );
    const send = (site) => site.send({ url: server.url });
    await expect(withSite(server.url, send, { scope: { passiveHosts: ['127.0.0.1'] } })).rejects.toThrow(
      'passive-only',
    );
    expect(asked(server)).toEqual(['GET /', 'GET /robots.txt', 'GET /sitemap.xml', 'GET /a']);
    expect(server.seen.requests.filter(({ headers }) => headers.origin)).toEqual([]);
  });

  test('a Full Web Scan of a passive host says of each active check why it did not run', async () => {
    const { url } = await serve(routing({ '/': links('/?q=1') }));
    const [{ of }] = await fullScan([url], { scope: { passiveHosts: ['127.0.0.1'] } });
    for (const { id } of activeChecks)
      expect(of(id)).toMatchObject({ outcome: 'not_run', reason: expect.stringContaining('passive-only') });
  });

  test('a description adds its endpoints, less the excluded', async () => {
    const { url } = await serve(routing({ '/': {} }));
    const get = { get: { parameters: [{ name: 'q', in: 'query' }] } };
    const file = writeTemporary(JSON.stringify({ openapi: '3.0.0', paths: { '/pets': get, '/staff': get } }));
    const options = { apiSchema: { path: file, name: 'api.json' }, excludePatterns: ['staff'] };
    expect(await endpointsOf(url, { options })).toMatchObject([{ url: `${url}pets`, source: 'openapi' }]);
  });
});

describe('a fault that many pages share', () => {
  async function site() {
    const paths = ['/about', '/blog', '/contact', '/faq'];
    const routes: Record<string, Reply> = {
      '/': links(...paths),
      ...Object.fromEntries(paths.map((one) => [one, {}])),
    };
    return { ...(await serve(routing(routes))), routes };
  }

  test('is one finding, with the identity that a Fast Scan gives it', async () => {
    const { url } = await site();
    const [[fast], [full]] = [await webScan([url]), await crawl([url])];
    const identities = ({ findings }) => findings.map(({ checkId, place }) => checkId + placeKey(place));
    expect(identities(full)).toEqual(identities(fast));
    expect(full.of('missing-csp').reason).toBeUndefined();
    const [{ message, evidence }] = full.of('missing-csp').findings;
    expect(message).toContain('4 further pages');
    expect(JSON.stringify(evidence)).toContain(`${url}contact`);
  });

  test("verifies another scan's finding only where it is fixed or gone", async () => {
    const { url, routes } = await site();
    routes['/blog'] = { headers: CSP };
    routes['/contact'] = redirectTo('/contact');
    delete routes['/faq'];
    const [full] = await crawl([url], { options: { revisit: [`${url}unlinked`] } });
    const isVerified = (page) => covers(full.of('missing-csp'), areaOf({ kind: 'url', url: url + page }));
    expect(['about', 'blog', 'contact', 'faq', 'unlinked', 'unknown'].filter(isVerified)).toEqual([
      'blog',
      'faq',
      'unlinked',
    ]);
  });

  test('moves to another page when only the first is fixed', async () => {
    const { url, routes } = await site();
    routes['/'].headers = CSP;
    const [full] = await crawl([url]);
    expect(full.of('missing-csp').findings).toMatchObject([{ place: { url: `${url}faq` } }]);
  });
});

test("the crawl's own cookies do not hide a page's cookie", async () => {
  const { url } = await serve((request, response) => {
    const headers = request.headers.cookie ? {} : { 'set-cookie': 'session=1' };
    replying({ ...links('/a'), headers })(request, response);
  });
  const [full] = await crawl([url]);
  expect(covers(full.of('cookie-without-httponly'), areaOf({ kind: 'url', url: `${url}a` }))).toBe(false);
});

describe('ends, and marks the result as partial, at', () => {
  const number = (request) => Number(/\d+/.exec(request.url)?.[0] ?? 0);
  const bomb = gzipSync(Buffer.alloc(11 * 1024 ** 2));
  let token = 0;
  test.each([
    ['a calendar', (request) => links(`/calendar/${number(request) + 1}`), 'a chain of more than 40', 45],
    ['a growing path', () => links('more/'), 'keep growing', 10],
    [
      'endless numbers',
      () => links(...[1, 2, 3].map(() => `/list?n=${token++}`)),
      'differ only in numbers',
      55,
    ],
    [
      'endless redirects',
      (request) => (request.url === '/' ? links('/r') : redirectTo(`${request.url}x`)),
      'redirects in a row',
      15,
    ],
    [
      'a compression bomb',
      (request) =>
        request.url === '/b' ? { headers: { 'content-encoding': 'gzip' }, body: bomb } : links('/b'),
      'larger than',
      5,
    ],
  ])('%s', async (_, reply, limit, requests) => {
    const server = await serve((request, response) => replying(reply(request))(request, response));
    const [result] = await crawl([server.url], { scope: { passiveHosts: ['127.0.0.1'] } });
    expect(result.observation.limits![0]).toContain(limit);
    expect(result.of('weak-csp')).toMatchObject({
      outcome: 'not_run',
      reason: expect.stringContaining(limit),
    });
    expect(asked(server).length).toBeLessThanOrEqual(requests);
  });

  test('an endless reply', async () => {
    const { url } = await serve((request, response) =>
      (request.url === '/b' ? endlessBody : replying(links('/b')))(request, response),
    );
    const [result] = await crawl([url]);
    expect(result.observation.limits![0]).toContain('cut short');
    expect(result.of('weak-csp').examined).not.toContain(`url ${url}b`);
  });

  test.each([
    [{ options: { maxPages: 3 } }, 'limit of 3 pages', 3],
    [{ limits: { crawlMs: 0 } }, 'reached its limit', 1],
  ])('its limits: %j', async (settings, limit, pages) => {
    const server = await serve(replying(links('/a', '/b', '/c', '/d')));
    expect(await withSite(server.url, async ({ gap }) => gap, settings)).toContain(limit);
    expect(asked(server).filter((line) => !line.includes('.'))).toHaveLength(pages);
  });
});

test('a scan names itself, and records each exchange with secrets masked and bodies cut', async () => {
  const headers = { 'set-cookie': 'sid=0a1b2c3d4e5f6a7b' };
  const body = `<input name=csrf value=hunter2> {"api_token": "hunter2"} 0a1b2c3d4e5f6a7b ${'x'.repeat(50_000)}`;
  const server = await serve(replying({ headers, body }));
  const events = [];
  const target = { kind: 'web' as const, urls: [`${server.url}?key=hunter2`] };
  await runScan({ target, profile: 'Fast Scan', scope: { ...LOOPBACK, scanLabel: 'scan 7' } }, (event) =>
    events.push(event),
  );
  const exchanges = events.flatMap((event) => event.exchanges ?? []);
  expect(exchanges.map(({ purpose, response }) => [purpose, response.size, response.body.length])).toEqual([
    ['crawl', body.length, MAX_RECORDED_BODY],
    ['probe', body.length, MAX_RECORDED_BODY],
  ]);
  expect(JSON.stringify(events)).not.toMatch(/hunter2|0a1b2c3d/);
  expect(
    server.seen.requests.map(({ headers }) => [headers['user-agent'], headers['x-glacis-scan']]),
  ).toEqual(Array(2).fill(['Glacis (security scanner)', 'scan 7']));
  const [direct] = await webScan(target.urls);
  expect(events.at(-1).result.coverage).toEqual(direct.coverage);
});
