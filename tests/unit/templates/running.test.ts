import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { dsl, httpTemplate as http, ORIGIN, runOnSite, word } from '../../support/templates';

const at = (...paths) => paths.map((path) => `{{BaseURL}}${path}`);
const itemsOf = (look) => look.hits.map(({ place }) => place.item);
const extractedBy = (look) => look.hits[0].evidence.at(-1).rows;
const anything = () => ({ body: 'found' });

const PAGE = {
  headers: [
    ['x-powered-by', 'PHP/8.1'],
    ['set-cookie', 'Theme=dark; Path=/'],
  ],
  body: Buffer.concat([Buffer.from('<title>Café</title>'), Buffer.of(0, 0xff)]),
};

describe('matchers', () => {
  it.each([
    [word('Café'), word('Cafe')],
    [word('CAFÉ', { 'case-insensitive': true }), word('CAFÉ')],
    [word('X-Powered-By: PHP', { part: 'header' }), word('PHP')],
    [word('PHP', { part: 'x_powered_by' }), word('PHP', { part: 'server', negative: true })],
    [word('200 OK', { part: 'response' }), word('200 OK', { part: 'all' })],
    [word('Server:', { part: 'header', negative: true }), word('title', { negative: true })],
    [word('', { words: ['title', 'x'] }), word('', { words: ['title', 'x'], condition: 'and' })],
    [word('3e00', { encoding: 'hex' }), word('3e00')],
    [word('GET / HTTP/1.1\r\nHost: {{Hostname}}', { part: 'request' }), word('{{Hostname}}')],
    [
      { type: 'binary', binary: ['00FF'] },
      { type: 'binary', binary: ['FF00'] },
    ],
    [
      { type: 'regex', regex: ['(?i)CAF.<'] },
      { type: 'regex', regex: ['^Caf'] },
    ],
    [
      { type: 'status', status: [404, 200] },
      { type: 'status', status: [200], negative: true },
    ],
    [
      { type: 'size', size: [22] },
      { type: 'size', size: [21] },
    ],
    [dsl('content_length == 22 && theme == "dark"'), dsl('!contains(server, "a")')],
  ])('%j matches, and %j does not', async (...matchers) => {
    const { looks } = await runOnSite(
      matchers.map((one) => http({ matchers: [one] })),
      () => PAGE,
    );
    expect(looks.map(({ hits, gap }) => [hits.length, gap])).toEqual([
      [1, undefined],
      [0, undefined],
    ]);
  });

  it('makes a finding for each name, or one where all must match', async () => {
    const matchers = [
      word('title', { name: 'a' }),
      word('Café', { name: 'b' }),
      word('<', { name: 'c', internal: true }),
    ];
    const { looks } = await runOnSite(
      [
        http({ matchers }),
        http({ matchers, 'matchers-condition': 'and' }),
        http({ matchers: [...matchers, word('x')], 'matchers-condition': 'and' }),
      ],
      () => PAGE,
    );
    expect(looks.map(itemsOf)).toEqual([['/ a', '/ b'], ['/'], []]);
    expect(looks[0]).toMatchObject({ check: 'sample', area: `origin ${ORIGIN}` });
    expect(looks[0].hits[0]).toMatchObject({
      message: `The template sample (a) matched at ${ORIGIN}/.`,
      evidence: [{ kind: 'http', request: { url: `${ORIGIN}/` }, response: { status: 200 } }],
    });
  });

  it('keeps the place of a finding whose path is random', async () => {
    const { looks, asked } = await runOnSite(
      [http({ path: at('/a/{{randstr}}?q={{rand_int()}}') })],
      anything,
    );
    expect(asked[0]).toMatch(/^GET \/a\/[a-z]{27}\?q=\d+$/);
    expect(itemsOf(looks[0])).toEqual(['/a/*']);
  });

  it('lets no header stand in for a variable', async () => {
    const template = http({ matchers: [dsl('wanted == "yes"')] }, { variables: { wanted: 'no' } });
    const { looks } = await runOnSite([template], () => ({ headers: [['wanted', 'yes']] }));
    expect(looks[0].hits).toEqual([]);
  });
});

describe('extractors', () => {
  const extracting = (...extractors) => http({ matchers: [], extractors });

  it('reports what they find where there is no matcher', async () => {
    const { looks } = await runOnSite(
      [
        extracting({ type: 'regex', name: 'version', regex: ['"v":"(.*?)"'], group: 1 }),
        extracting({ type: 'kval', kval: ['x-powered-by', 'theme', 'server'] }),
        extracting(
          { type: 'json', name: 'first', json: ['.[0].v'], internal: true },
          { type: 'dsl', dsl: ['"é" + first'] },
        ),
        extracting({ type: 'json', json: ['.nothing'] }),
      ],
      () => ({ ...PAGE, body: '[{"v":"1.é"},{"v":"2"},{"v":"2"}]' }),
    );
    expect(extractedBy(looks[0])).toEqual([
      ['version', '1.é'],
      ['version', '2'],
    ]);
    expect(extractedBy(looks[1])).toEqual([
      ['', 'PHP/8.1'],
      ['', 'dark'],
    ]);
    expect(extractedBy(looks[2])).toEqual([['', 'é1.é']]);
    expect(looks[3].hits).toEqual([]);
  });

  it('masks a value whose name marks it as secret, in the exchange too', async () => {
    const template = extracting({ type: 'regex', name: 'api_key', regex: ['k-\\w+'] });
    const { looks } = await runOnSite([template], () => ({ body: 'Use k-wick8412.' }));
    expect(extractedBy(looks[0])).toEqual([['api_key', '***']]);
    expect(JSON.stringify(looks)).not.toContain('wick8412');
  });
});

describe('several requests', () => {
  const form = http({
    raw: [
      'GET /form HTTP/1.1\nHost: {{Hostname}}\n',
      'POST /search HTTP/1.1\nHost: {{Hostname}}\nContent-Length: 1\nUser-Agent: Mine\n\nt={{nonce}}&q={{term}}\n',
    ],
    extractors: [{ type: 'regex', name: 'nonce', internal: true, regex: ['n=(\\S+)'], group: 1 }],
    matchers: [dsl('status_code_1 == 200 && contains(body_2, "found")')],
  });
  const site = (path) =>
    path === '/form' ? { body: 'n={{Host}}', headers: [['set-cookie', 's=1']] } : { body: 'found' };

  it('carries extracted values, arguments and cookies on, and shows both exchanges', async () => {
    const { looks, requests } = await runOnSite([form], site, { term: 'é' });
    expect(requests[1]).toMatchObject({
      method: 'POST',
      anonymous: true,
      body: Buffer.from('t={{Host}}&q=é'),
    });
    expect(requests[1].headers).toEqual({ cookie: 's=1', 'user-agent': 'Mine Glacis (security scanner)' });
    expect(looks[0].hits.map(({ evidence }) => evidence.map(({ request }) => request.method))).toEqual([
      ['GET', 'POST'],
    ]);
  });

  it('keeps no cookies when told so', async () => {
    const { requests } = await runOnSite([{ http: [{ ...form.http[0], 'disable-cookie': true }] }], site, {
      term: 'a',
    });
    expect(requests[1].headers.cookie).toBeUndefined();
  });

  it('does not apply where an answer lacks the value that comes next', async () => {
    const { looks, asked } = await runOnSite([form], () => ({ status: 404 }), { term: 'a' });
    expect([looks[0], asked]).toEqual([undefined, ['GET /form']]);
  });

  it('tries the next payload where an answer lacks that value', async () => {
    const raw = ['GET /{{page}} HTTP/1.1', 'GET /next?t={{base64("{{nonce}}")}} HTTP/1.1'];
    const block = { ...form.http[0], raw, payloads: { page: ['none', 'form', 'nor'] } };
    const { looks, asked } = await runOnSite([{ http: [block] }], site);
    expect(asked).toEqual(['GET /none', 'GET /form', 'GET /next?t=e3tIb3N0fX0=', 'GET /nor']);
    expect([looks[0].hits.length, looks[0].gap]).toEqual([1, undefined]);
  });

  it('sends nothing to another host that an argument leads to', async () => {
    const { looks, asked } = await runOnSite([http({ path: at('{{page}}') })], site, {
      page: '.other.test/',
    });
    expect([looks[0].gap, asked]).toEqual([expect.stringContaining('outside the target'), []]);
  });

  it('sends nothing where an argument is missing', async () => {
    const { looks, asked } = await runOnSite([form], site);
    expect([looks[0].gap, asked]).toEqual([expect.stringContaining('"term"'), []]);
  });

  it('sends no request that a value from the server has made harmful', async () => {
    const { looks, asked } = await runOnSite([form], () => ({ body: 'n=1&action=delete' }), { term: 'a' });
    expect([looks[0].gap, asked]).toEqual([expect.stringContaining('deletes'), ['GET /form']]);
  });

  it('waits with a negative matcher for the request that it names', async () => {
    const template = http({
      path: at('/a', '/b'),
      matchers: [dsl('status_code_2 == 200', { negative: true })],
    });
    expect((await runOnSite([template], anything)).looks[0].hits).toEqual([]);
  });

  it("reads an earlier block's parts", async () => {
    const first = { id: 'front', path: at('/a') };
    const second = {
      path: at('/{{front_body}}'),
      matchers: [dsl('http_1_body + body_1 + body == "/a/a//a"')],
    };
    const { looks } = await runOnSite([{ http: [first, second] }], (path) => ({ body: path }));
    expect(looks[0].hits).toHaveLength(1);
  });

  it.each([
    [{ attack: 'clusterbomb' }, ['/1/x1', '/1/y1', '/2/x2', '/2/y2']],
    [{ attack: 'pitchfork' }, ['/1/x1', '/2/y2']],
    [{ attack: 'clusterbomb', 'stop-at-first-match': true }, ['/1/x1', '/1/y1']],
  ])('sends payloads with %j', async (more, paths) => {
    const block = { path: at('/{{a}}/{{b}}{{again}}'), payloads: { a: [1, 2], b: ['x', 'y'] }, ...more };
    const { asked } = await runOnSite([http(block, { variables: { again: '{{a}}' } })], (path) => ({
      body: path.includes('y') ? 'found' : '',
    }));
    expect(asked).toEqual(paths.map((path) => `GET ${path}`));
  });

  it('sends a multipart body with the line ends of HTTP, and gives another host a query of its own', async () => {
    const raw =
      'POST / HTTP/1.1\nHost: other.invalid\nContent-Type: multipart/form-data; boundary=b\n\n--b\n\na\n--b--\n';
    const { requests } = await runOnSite([http({ raw: [raw] })], anything);
    expect(String(requests[0].body)).toBe('--b\r\n\r\na\r\n--b--\r\n');
    expect(requests[0].url).toMatch(/^https:\/\/shop\.corp\.test\/\?glacis=\d+$/);
  });
});

describe('redirects', () => {
  const moved = (location) => (path) =>
    path === '/end'
      ? { body: 'found' }
      : { status: 302, headers: [['location', path === '/' ? '/on' : location]] };

  it.each([
    [{}, '/end', 1, 0, undefined],
    [{ redirects: true }, '/end', 3, 1, undefined],
    [{ redirects: true, 'max-redirects': 1 }, '/end', 2, 0, undefined],
    [{ redirects: true, 'max-redirects': 99 }, '/on', 11, 0, undefined],
    [{ 'host-redirects': true }, 'https://other.test/', 2, 0, undefined],
    [
      { redirects: true },
      'https://other.test/',
      2,
      0,
      expect.stringContaining('no redirect out of an origin'),
    ],
    [{ redirects: true }, '/logout', 2, 0, expect.stringContaining('log out')],
  ])('with %j to %s', async (block, location, ...expected) => {
    const { looks, asked } = await runOnSite([http(block)], moved(location));
    expect([asked.length, looks[0].hits.length, looks[0].gap]).toEqual(expected);
  });
});

describe('gaps', () => {
  it('tries the other paths after one fails, and does not pass', async () => {
    const { looks } = await runOnSite([http({ path: at('/a', '/b') })], (path) =>
      path === '/b' ? anything() : undefined,
    );
    expect([itemsOf(looks[0]), looks[0].gap]).toEqual([['/b'], 'The connection was refused.']);
  });

  it('trusts a cut body only for what it shows', async () => {
    const { looks } = await runOnSite(
      [
        http(),
        http({ matchers: [word('x')] }),
        http({ matchers: [word('x', { negative: true })] }),
        http({ 'max-size': 5 }),
      ],
      () => ({ body: 'found', cut: 'It was cut.' }),
    );
    expect(looks.map(({ hits, gap }) => [hits[0]?.confidence, gap])).toEqual([
      ['firm', 'It was cut.'],
      [undefined, 'It was cut.'],
      ['tentative', 'It was cut.'],
      ['firm', undefined],
    ]);
  });

  it('stops a template at a limit, and runs the others', async () => {
    const { looks } = await runOnSite(
      [http({ matchers: [dsl('len(repeat(body, 9999999)) > 0')] }), http()],
      anything,
    );
    expect([looks[0].gap, looks[1].hits.length]).toEqual([expect.stringContaining('over 8 MB'), 1]);
  });
});

describe('sharing', () => {
  it('sends identical requests once, however they are written and whenever they are asked for', async () => {
    const { asked, looks } = await runOnSite(
      [
        http({ path: at('/a', '/b') }),
        http({ path: at('/b', '/a') }),
        http({ raw: ['GET /a HTTP/1.1\nHost: {{Hostname}}\nConnection: close'] }),
        http({ path: at('/a'), headers: { Accept: 'text/plain' } }),
        http({ path: at('/down') }),
        http({ path: at('/a', '/down') }),
      ],
      (path) => (path === '/down' ? undefined : anything()),
    );
    expect(asked.toSorted()).toEqual(['GET /a', 'GET /a', 'GET /b', 'GET /down']);
    expect(looks.map(({ hits, gap }) => hits.length + (gap ? ' gap' : ''))).toEqual([
      '2',
      '2',
      '1',
      '1',
      '0 gap',
      '1 gap',
    ]);
  });

  it('sends again what a template repeats, or asks for around a POST', async () => {
    const around = http({ raw: ['POST /b HTTP/1.1', 'GET /a HTTP/1.1'] });
    const { asked } = await runOnSite(
      [http({ path: at('/a') }), http({ path: at('/a', '/a') }), around],
      anything,
    );
    expect(asked.toSorted()).toEqual(['GET /a', 'GET /a', 'GET /a', 'POST /b']);
  });

  it('ends the templates that have begun before it begins more, since each holds answers', async () => {
    const templates = Array.from({ length: 30 }, (_, index) =>
      http({ path: at(`/a${index}`, `/b${index}`) }),
    );
    const { asked } = await runOnSite(templates, () => nextTurn({}));
    expect(asked.indexOf('GET /b0')).toBeLessThan(10);
  });

  it('has four reads open at a time, or one write', async () => {
    const [open, seen] = [[], new Set()];
    const templates = Array.from({ length: 20 }, (_, index) =>
      http({ method: index % 7 === 6 ? 'POST' : 'GET', path: at(`/p${index}`) }),
    );
    await runOnSite(templates, async (_, { method }) => {
      open.push(method);
      seen.add(open.join(' '));
      await nextTurn();
      open.splice(open.indexOf(method), 1);
      return {};
    });
    expect([...seen].sort()).toEqual(['GET', 'GET GET', 'GET GET GET', 'GET GET GET GET', 'POST']);
  });
});
