import { describe, expect, test } from 'vitest';
import { MADE_UP } from '@/demo/shop/stray-files';
import { areaOf } from '@/domain/place';
import { survey } from '../../support/survey-scan';
import { replying, routing, serve, type Reply } from '../../support/web-servers';
import { shopScans } from '../../support/web-shop';

const NO_CONTACT = 'missing-security-txt /.well-known/security.txt';
const text = (body: string): Reply => ({ headers: { 'content-type': 'text/plain' }, body });
const script = (body: string): Reply => ({ headers: { 'content-type': 'text/javascript' }, body });
const linksTo = (...paths: string[]): Reply => ({
  body: paths.map((path) => `<a href="${path}">More</a>`).join(''),
});
const GIT_HEAD = text('ref: refs/heads/main\n');
const OLD_JQUERY = script('/*! jQuery v2.2.4 | (c) jQuery Foundation */');

describe('the practice shop', () => {
  test('gives away none of its secrets through a finding or the recorded traffic', async () => {
    const { findings, coverage, exchanges } = (await shopScans()).flawed;
    const { hash, ...secrets } = MADE_UP;
    for (const secret of Object.values(secrets))
      expect(JSON.stringify([findings, coverage, exchanges])).not.toContain(secret);
    expect(JSON.stringify(findings)).not.toContain(hash.slice(7));
  });

  test('is never asked for a heap dump', async () => {
    const { exchanges } = (await shopScans()).flawed;
    const paths = exchanges.map(({ request }) => new URL(request.url).pathname);
    expect(paths).toContain('/actuator');
    expect(paths).not.toContain('/actuator/heapdump');
  });

  test('has its technologies listed, current ones too', async () => {
    expect((await shopScans()).correct.observation.fingerprints).toContainEqual(
      expect.objectContaining({ name: 'jQuery', type: 'library', version: '3.7.1' }),
    );
  });
});

describe('sites that answer every name', () => {
  test.each<[string, Reply]>([
    [
      'one page that quotes such files',
      { body: '<html><pre>\nDB_PASSWORD=hunter22\nCREATE TABLE a (b int);\n</pre>' },
    ],
    ['text that looks like an environment file', text('STATUS=ok\n')],
  ])('with %s have no findings', async (_name, reply) => {
    const { found, of } = await survey((await serve(replying(reply))).url);
    expect(found).toEqual([NO_CONTACT]);
    expect(of('exposed-environment-file').outcome).toBe('passed');
  });

  test('with an error 500 still pass, while a lone 503 leaves its check not run', async () => {
    const routes = { '/': {}, '/dump.sql': { status: 503 }, '/.env': text('DEBUG=true\nAPI_KEY=\n') };
    const { url } = await serve((request, response) =>
      replying(routes[request.url!] ?? { status: 500 })(request, response),
    );
    const { of } = await survey(url);
    expect(of('exposed-log-file').outcome).toBe('passed');
    expect(of('exposed-database')).toMatchObject({
      outcome: 'not_run',
      reason: expect.stringContaining('503'),
    });
    expect(of('exposed-environment-file').findings).toMatchObject([{ risk: 'LOW' }]);
  });
});

test('articles and look-alikes are no findings', async () => {
  const awsKey = ['AKIA', 'Q7LM2XC5RT4VB6NK'].join('');
  const routes = {
    '/': linksTo('/blog/phpmyadmin', '/issues/4', '/shop'),
    '/blog/phpmyadmin': {
      body: `<title>Securing phpMyAdmin</title><h1>Index of / explained</h1><code>&lt;title&gt;phpinfo()&lt;/title&gt;</code>
        <a href="http://192.168.1.1/">Your router</a> <a href="https://else.test/a;jsessionid=5F1C0A7E93B24D68A1E7">Source</a>`,
    },
    '/issues/4': {
      body: '<pre>at com.example.shop.Cart.total(Cart.java:12)\nFile "/srv/app.py", line 3</pre>',
    },
    '/shop': {
      headers: {
        server: 'Shop/10.1.2.3',
        'x-forwarded-for': '10.0.0.9',
        'cache-control': 'public, max-age=60',
      },
      body: `<!-- Theme 10.4.0.1 --><!-- <input type="password" value="" id="password1"> password: minimum 8 -->
        <img src="https://files.test/a.png?X-Amz-Credential=${awsKey}%2F20240101">
        <script src="/plugin.js"></script><script src="/gone.js"></script>
        <script src="https://cdn.polyfill.io/a.js" integrity="sha384-abc"></script><script src="https://notpolyfill.io/a.js"></script>`,
    },
    '/plugin.js': script('/*! Slider v1.2.0, needs jQuery v1.7.1 or later | MIT */'),
    '/plugin.js.map': text(
      JSON.stringify({ version: 3, sources: ['slider.js'], sourcesContent: ['slide()'] }),
    ),
    '/.npmrc': text('//registry.test/:_authToken=${NPM_TOKEN}\n'),
    '/appsettings.json': text('{ "ApiUrl": "/api" }'),
    '/backup.zip': text('No such backup'),
    '/admin/': { body: '<title>Admin</title><form id="login-form"></form>' },
    '/crossdomain.xml': text(
      '<cross-domain-policy><!-- <allow-access-from domain="*"/> --></cross-domain-policy>',
    ),
    '/.well-known/security.txt': {
      status: 301,
      headers: { location: 'https://company.test/.well-known/security.txt' },
    },
  };
  const { coverage } = await survey((await serve(routing(routes))).url);
  expect(coverage.filter(({ outcome }) => outcome !== 'passed')).toEqual([]);
});

test('finds what lies in the first folder, behind a redirect, in an error page and in hidden or inline maps', async () => {
  const map = JSON.stringify({
    version: 3,
    sources: ['src/a.ts'],
    sourcesContent: [`// ${MADE_UP.repositoryToken}`],
  });
  const routes = {
    '/app/': {
      headers: {
        'set-cookie': ['BIGipServerweb=117571594.20480.0000', 'shop_sid=0a1b2c3d4e5f60718293; HttpOnly'],
      },
      body: `<a href="/app/cart?s=0a1b2c3d4e5f60718293">Cart</a> <a href="/app/more">More</a><script src="a.js"></script>
        <script src="https://cdn.test/npm/lodash@4.17.15/lodash.min.js"></script>`,
    },
    '/app/more': { body: '<script src="b.js"></script>' },
    '/app/a.js': script('a()'),
    '/app/a.js.map': text(map),
    '/app/b.js': script(`b()\n//# sourceMappingURL=data:application/json;base64,${btoa(map)}`),
    '/app/cart': {
      status: 500,
      body: '<pre>at com.example.Cart.total(Cart.java:12)</pre><h3>Apache Tomcat/8.5.3</h3>',
    },
    '/app/.git/HEAD': GIT_HEAD,
    '/admin/': { status: 302, headers: { location: '/admin/login/?next=/admin/' } },
    '/admin/login/': {
      body: '<link rel="stylesheet" href="/static/admin/css/login.css"><form id="login-form">',
    },
    '/.well-known/security.txt': text('Contact: mailto:a@shop.test\nExpires: 2020-01-01T00:00:00Z\n'),
  };
  const { found, findings, of } = await survey(`${(await serve(routing(routes))).url}app/`);
  expect(found).toEqual([
    'end-of-life-software /app/cart',
    'exposed-admin-panel /admin',
    'exposed-source-map /app',
    'exposed-source-map /app/more',
    'exposed-version-control /app/.git/HEAD',
    'internal-address-disclosure /app',
    NO_CONTACT,
    'outdated-javascript-library /app',
    'secret-in-source-map /app',
    'secret-in-source-map /app/more',
    'session-id-in-url /app',
    'stack-trace-in-page /app/cart',
  ]);
  expect(of('internal-address-disclosure').findings[0].message).toContain('10.0.2.7');
  expect(of('missing-security-txt').findings[0].message).toContain('expired');
  expect(JSON.stringify(findings)).not.toContain('0a1b2c3d4e5f60718293');
});

describe('coverage', () => {
  const withJquery = { body: '<script src="/jquery.js"></script><a href="/about">About</a>' };
  const routes = { '/': withJquery, '/about': withJquery, '/jquery.js': OLD_JQUERY, '/.git/HEAD': GIT_HEAD };

  test('a passive-only host is sent no guess, and what its pages show is reported once', async () => {
    const { url, seen } = await serve(routing(routes));
    const { found, of } = await survey(url, { scope: { passiveHosts: ['127.0.0.1'] } });
    expect(found).toEqual(['outdated-javascript-library /']);
    expect(of('outdated-javascript-library').examined).toEqual([areaOf({ kind: 'url', url })]);
    for (const id of [
      'exposed-version-control',
      'directory-listing',
      'exposed-source-map',
      'missing-security-txt',
    ])
      expect(of(id)).toMatchObject({ outcome: 'not_run', reason: expect.stringContaining('passive-only') });
    expect(
      seen.requests.map((request) => request.url).filter((path) => /\.git|\.map|glacis/.test(path!)),
    ).toEqual([]);
  });

  test("a firewall's page and a partial crawl each leave their checks not run", async () => {
    const { url } = await serve(
      routing({ ...routes, '/.env': { status: 403, body: 'Blocked by ModSecurity' } }),
    );
    const { of } = await survey(url, { options: { maxPages: 1 } });
    expect(of('exposed-environment-file')).toMatchObject({
      outcome: 'not_run',
      reason: expect.stringContaining('ModSecurity'),
    });
    expect(of('exposed-environment-file').examined).not.toContain(areaOf({ kind: 'url', url: `${url}.env` }));
    expect(of('secret-in-page')).toMatchObject({
      outcome: 'not_run',
      reason: expect.stringContaining('1 page'),
    });
    expect(of('exposed-log-file').outcome).toBe('passed');
  });

  test('a site that shuts the scanner out verifies nothing by refusing', async () => {
    let banned = false;
    const { url } = await serve((request, response) => {
      banned ||= request.url === '/.git/HEAD';
      (banned ? replying({ status: 403 }) : routing(routes))(request, response);
    });
    expect((await survey(url)).of('exposed-log-file')).toMatchObject({ outcome: 'not_run', examined: [] });
  });
});
