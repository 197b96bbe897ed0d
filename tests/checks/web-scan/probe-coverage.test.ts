import { expect, test } from 'vitest';
import { posted, probeApp, query } from '../../support/probed-app';

const outcomes = (coverage) => [
  ...new Set(coverage.map(({ outcome, reason }) => [outcome, reason].join(' '))),
];
const twoPages = [
  { ...query(), url: '/a' },
  { ...query(), url: '/b' },
];

test('a passive scan sends nothing, and each check says why', async () => {
  const { requests, coverage } = await probeApp(() => 'Hello', { passive: 'The asset is passive only.' });
  expect(requests).toEqual([]);
  expect(outcomes(coverage)).toEqual(['not_run The asset is passive only.']);
});

test('checks of parameters do not apply to a site with none', async () => {
  const { of } = await probeApp(() => 'Hello', { endpoints: [], pages: ['/'] });
  expect(of('sql-injection')).toMatchObject({
    outcome: 'not_applicable',
    reason: expect.stringContaining('no parameters'),
  });
  expect(of('host-header-trust').outcome).toBe('passed');
});

test('a partial crawl shows in every check, and what was probed still counts as examined', async () => {
  const { coverage, of } = await probeApp(() => 'Hello', { gap: 'The page limit was reached.' });
  expect(outcomes(coverage)).toEqual(['not_run The page limit was reached.']);
  expect(of('sql-injection').examined).toHaveLength(1);
});

test('a blocked probe leaves only its own check and URL unexamined', async () => {
  const { of } = await probeApp(
    ({ path, q }) => (path === '/a' && q.includes('<g') ? { status: 429 } : q.replace(/[<>]/g, '')),
    { endpoints: twoPages },
  );
  expect(of('reflected-xss')).toMatchObject({
    outcome: 'not_run',
    reason: expect.stringContaining('blocked'),
    examined: [expect.stringMatching(/\/b$/), expect.stringContaining('/glacis-missing/')],
  });
  expect(of('sql-injection').outcome).toBe('passed');
});

test('the request budget holds, and keeps what was found before it ran out', async () => {
  const { of, requests } = await probeApp(({ q }) => q, { limits: { maxRequests: 8 } });
  expect(requests).toHaveLength(8);
  expect(of('reflected-xss').outcome).toBe('found');
  expect(of('sql-injection')).toMatchObject({
    outcome: 'not_run',
    reason: expect.stringContaining('at most 8'),
    examined: [],
  });
});

test.each([400, 401, 500])(
  'an endpoint that answers its own values with %i is not passed',
  async (status) => {
    const { of } = await probeApp(() => ({ status }));
    expect(of('sql-injection')).toMatchObject({
      outcome: 'not_run',
      reason: expect.stringContaining(`${status}`),
    });
  },
);

test('an answer that breaks off is not passed', async () => {
  const { of } = await probeApp(({ q }) =>
    q.includes("'") ? { headers: { 'content-encoding': 'gzip' }, body: 'not gzip' } : 'Hello',
  );
  expect(of('sql-injection').outcome).toBe('not_run');
});

test('a token that is good for one use is fetched anew', async () => {
  let token = 0;
  const form = posted('a', { name: 'csrf', value: 'stale', in: 'form', type: 'hidden' });
  const { of } = await probeApp(
    ({ method, fields, q }) => {
      if (method !== 'POST') return `<form><input name="csrf" value="${++token}"></form>`;
      return fields.get('csrf') === String(token++) ? q : { status: 403 };
    },
    { endpoints: [form] },
  );
  expect(of('reflected-xss').outcome).toBe('found');
});

test('a form with a password goes out without the session or a real name', async () => {
  const password = { name: 'password', value: 'made-up', in: 'form', type: 'password' } as const;
  const { requests } = await probeApp(() => 'Wrong', {
    endpoints: [
      posted('admin', password),
      { ...posted('admin', password, { ...password, name: 'again' }), url: '/join' },
    ],
    loggedIn: true,
    session: { cookie: 'sid=1' },
  });
  const logins = requests.filter(({ fields }) => fields.has('password'));
  const sent = logins.map(({ path, headers, fields, q }) =>
    [path, headers.cookie, fields.get('password'), q.includes('admin')].join(),
  );
  expect([...new Set(sent)]).toEqual(['/,,made-up,false']);
});

test('a form that stops taking its own values on the way is not passed', async () => {
  let posts = 0;
  const { of } = await probeApp(
    ({ fields }) => (fields.has('q') && ++posts > 3 ? { status: 403 } : 'Saved'),
    { endpoints: [posted()] },
  );
  expect(of('sql-injection')).toMatchObject({ outcome: 'not_run', examined: [] });
});

test("a token cookie is copied into its header, as the site's scripts would", async () => {
  const { of } = await probeApp(
    ({ headers, q }) => (headers['x-xsrf-token'] === 'a=' ? q : { status: 419 }),
    {
      endpoints: [posted()],
      session: { cookie: 'XSRF-TOKEN=a%3D' },
    },
  );
  expect(of('reflected-xss').outcome).toBe('found');
});
