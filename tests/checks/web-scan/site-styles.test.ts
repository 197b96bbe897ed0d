// Ways of building a site that the practice site does not use. Each goes through the crawl and the probes.
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { activeChecks } from '@/checks/active-checks';
import { browserEndpoint } from '@/gather/web/crawl/requests';
import { probeSite } from '@/gather/web/probes/all';
import { slotsOf } from '@/gather/web/probes/slots';
import { escaped } from '../../support/probed-app';
import { crawl, webScan } from '../../support/web-crawl';
import { asked, redirectTo, replying, serve } from '../../support/web-servers';

const PROBING = { probes: [probeSite], checks: activeChecks };

/** `app` gives a page's HTML. The result lists the findings as `check path item`. */
async function scan(app, options = {}) {
  const server = await serve(async (request, response) => {
    const url = new URL(request.url!, 'http://app.invalid');
    const type = request.headers['content-type'] ?? '';
    const body = new Response(await text(request), { headers: { 'content-type': type } });
    const form = await body.formData().catch(() => undefined);
    const path = decodeURIComponent(url.pathname);
    replying({ body: app({ path, query: url.searchParams, form, type }) })(request, response);
  });
  const [{ findings, of }] = await webScan([server.url], {
    ...PROBING,
    options,
  });
  const found = findings.map(
    ({ checkId, place }) => `${checkId} ${new URL(place.url).pathname} ${place.item}`,
  );
  return { found: found.sort(), of };
}

test('probes each route of a front controller', async () => {
  const { found } = await scan(({ query }) =>
    query.get('page') === 'news'
      ? query.get('id')
      : '<a href="?page=about&id=1">A</a><a href="?page=news&id=1">B</a>',
  );
  expect(found).toEqual(['reflected-xss / id']);
});

test('probes the path of a missing page and of a PHP form', async () => {
  const app =
    (encode) =>
    ({ path }) => {
      if (path === '/') return '<a href="/form.php">Form</a>';
      return path.startsWith('/form.php') ? `<form action="${encode(path)}"></form>` : `No ${encode(path)}`;
    };
  expect((await scan(app(String))).found).toEqual([
    'reflected-xss /form.php/* URL path',
    'reflected-xss /glacis-missing/* URL path',
  ]);
  expect((await scan(app(escaped))).found).toEqual([]);
  const { of } = await scan(app(escaped), { includePatterns: ['form\\.php'] });
  expect(of('reflected-xss').outcome).toBe('passed');
});

test('finds a value that each write replaces and a far page shows, and puts the old one back', async () => {
  let bio = 'Sailor';
  const { found } = await scan(({ path, form }) => {
    bio = form?.get('bio') ?? bio;
    if (path === '/members/ann') return bio;
    return `<a href=/members/ann>Ann</a><form method=post action=/><input name=bio value="${escaped(bio)}"></form>`;
  });
  expect(found).toEqual(['stored-xss / bio']);
  expect(bio).toBe('Sailor');
});

test('fills and encodes a form as it demands', async () => {
  const { found } = await scan(({ form, type }) =>
    type.startsWith('multipart/') &&
    form.get('agree') &&
    form.get('age') >= 18 &&
    form.get('why').length >= 60
      ? form.get('name')
      : `<form method=post action=/ enctype=multipart/form-data><input name=name><input type=number name=age min=18>
        <textarea name=why minlength=60></textarea><input type=checkbox name=agree required></form>`,
  );
  expect(found).toEqual(['reflected-xss / name']);
});

test('leaves alone what warns by an icon or a confirmation, and reads a page that shares its address with a DELETE', async () => {
  const server = await serve(
    replying({
      body: `<a href=/x1><i class="fa fa-trash"></i></a><a href=/x2><img src=/icons/delete.png></a><a href=/x3>🗑</a>
        <a href=/x4 onclick="return confirm('Oletko varma?')">Poista</a><a href=/x5 data-confirm=Varma>Poista</a>
        <form method=post action=/x6 onsubmit="return confirm('?')"><button>Usuń</button></form>
        <form method=post action=/x7><button><i class=bi-trash></i></button></form>
        <a href=/x8 data-method=post>Like</a><button hx-get=/x9>Delete</button>
        <button onclick="location='/x10'">Delete</button><input type=button value=Remove onclick="location='/x11'">
        <button onclick="location='/next'">Next</button>
        <a href=/posts/1 data-method=delete>Destroy</a><a href=/posts/1>Show</a><button hx-get=/more>More</button>`,
    }),
  );
  await crawl([server.url]);
  expect(asked(server).filter((line) => line.includes(' /x'))).toEqual([]);
  expect(asked(server)).toEqual(expect.arrayContaining(['GET /posts/1', 'GET /more', 'GET /next']));
});

test("probes the nested members of a script's JSON request", () => {
  const [url, body] = ['http://app.invalid/find', Buffer.from('{"filter":{"town":"Kiel"},"size":5}')];
  const { parameters } = browserEndpoint({ url, method: 'POST', headers: {}, body }, url)!;
  expect(parameters.flatMap(slotsOf).map(({ parameter }) => parameter.name)).toEqual(['filter.town', 'size']);
});

test.each([
  ['', ['firm']],
  ['; SameSite=Lax', []],
])('judges a form with no token by the cookie of the login: "%s"', async (attribute, confidences) => {
  const server = await serve((request, response) => {
    const reply = (more) => replying(more)(request, response);
    const isPost = request.method === 'POST';
    if (request.url === '/login' && isPost)
      return reply({ status: 302, headers: { location: '/', 'set-cookie': `sid=1${attribute}` } });
    if (!request.headers.cookie)
      return reply({
        body: '<form method=post action=/login><input name=user><input type=password name=pass></form>',
      });
    reply({
      body: isPost
        ? 'Saved'
        : '<a href=/logout>Log out</a><form method=post action=/><input name=nick></form>',
    });
  });
  const credentials = [{ kind: 'loginPassword', label: 'Ann', login: 'ann', password: 'secret' }];
  const [{ of }] = await webScan([server.url], { ...PROBING, options: { credentials } });
  expect(of('missing-csrf-defence').findings.map(({ confidence }) => confidence)).toEqual(confidences);
});

test.each([{ status: 401 }, redirectTo('/'), redirectTo('https://elsewhere.invalid/')])(
  'a site that shows no page does not pass for one with no inputs: %j',
  async (reply) => {
    const [{ coverage }] = await webScan([(await serve(replying(reply))).url], PROBING);
    expect(new Set(coverage.map(({ outcome }) => outcome))).toEqual(new Set(['not_run']));
  },
);
