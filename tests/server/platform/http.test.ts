import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { decodeUbjson, encodeUbjson } from '@/formats/ubjson';
import { Setback } from '@/server/queue/definition';
import { Client, fileAt, guestOf, PASSWORD } from '../../support/server/client';
import { useServer } from '../../support/server/server';

const server = useServer();
const GRAPHQL = '/apis/graphql';
const JSON_TYPE = 'application/json';
const UBJSON = 'application/ubjson';
const HALF_AN_UPLOAD = '--edge\r\ncontent-disposition: form-data; name="0"; filename="a.apk"\r\n\r\nPK';
const ECHO =
  'mutation ($text: String!) { sendMessage(question: $text) { message { conversation { title } } } }';
const echoed = (title) => ({ data: { sendMessage: { message: { conversation: { title } } } } });
let user;
beforeAll(async () => void (user = await server.register()));

const post = (client, route, body, type, headers = {}) =>
  client.fetch(route, {
    method: 'POST',
    body,
    headers: { ...(type && { 'content-type': type }), ...headers },
  });
const outcome = async (response) => [response.status, (await response.json()).errors?.[0].message];

function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields))
    form.set(name, value instanceof File ? value : JSON.stringify(value));
  return form;
}

/** Sends only the headers, so a reply shows that the server did not wait for the body. */
async function announce(route, length, headers) {
  const sending = request(server.url + route, {
    method: 'POST',
    headers: { ...headers, 'content-length': length },
  });
  sending.flushHeaders();
  const [response] = await once(sending, 'response');
  const { errors } = await json(response);
  sending.destroy();
  return [response.statusCode, errors[0].message];
}

describe('encodings', () => {
  test('a login is JSON or a form', async () => {
    const fields = { username: user.email, password: PASSWORD };
    for (const [body, type] of [[JSON.stringify(fields), JSON_TYPE], [new URLSearchParams(fields)]]) {
      const { token } = await (await post(guestOf(server), '/apis/token/', body, type)).json();
      const client = new Client(server, { authorization: `Token ${token}` });
      expect(await client.call('{ me { email } }')).toEqual({ email: user.email });
    }
  });

  test('an operation means the same as JSON, form, multipart and UBJSON, and is answered as asked', async () => {
    const text = 'Größe & "雪"+1';
    const operations = { query: ECHO, variables: { text } };
    const bodies = [
      [JSON.stringify(operations), `${JSON_TYPE}; charset=utf-8`],
      [new URLSearchParams({ query: ECHO, variables: JSON.stringify({ text }) })],
      [formOf({ operations })],
      [encodeUbjson(operations), UBJSON],
    ];
    for (const [body, type] of bodies) {
      expect(await (await post(user, GRAPHQL, body, type)).json()).toEqual(echoed(text));
      const binary = await post(user, GRAPHQL, body, type, { accept: UBJSON });
      expect(binary.headers.get('content-type')).toBe(UBJSON);
      expect(decodeUbjson(new Uint8Array(await binary.arrayBuffer()))).toEqual(echoed(text));
    }
  });

  test('an upload reaches its variable, and an id may be a string of digits', async () => {
    const id = await user.startAppScan(await fileAt('tests/fixtures/ios/shop-fixed.ipa'), 'ios');
    expect(await user.scanEnd(String(id))).toMatchObject({ id, progress: 'done' });
    expect(await user.call(`{ scan(scanId: "${id}") { id } }`)).toEqual({ id });
    await expect(user.scanEnd('1 or 1')).rejects.toThrow(/Int/);
  });

  const operations = { query: '{ me { id } }', variables: { file: null } };
  const file = new File(['x'], 'a.apk');
  test.each([
    ['broken JSON', '{"query":', JSON_TYPE, 400, /not valid JSON/],
    ['broken UBJSON', Uint8Array.of(0x7b, 0x55), UBJSON, 400, /not valid UBJSON/],
    ['no query', '[]', JSON_TYPE, 400, /needs a "query"/],
    ['another type', '<query/>', 'application/xml', 415, /Unsupported Media Type/],
    ['broken multipart', '--edge\r\nno header', 'multipart/form-data; boundary=edge', 400, /multipart/],
    ['half an upload', HALF_AN_UPLOAD, 'multipart/form-data; boundary=edge', 400, /multipart/],
    ['multipart with no boundary', 'text', 'multipart/form-data', 400, /multipart/],
    ['a missing file', formOf({ operations, map: { 0: ['variables.file'] } }), null, 400, /was not sent/],
    [
      'a stray path',
      formOf({ operations, map: { 0: ['variables.other'] }, 0: file }),
      null,
      400,
      /not among/,
    ],
  ])('%s is refused with its cause', async (_name, body, type, status, cause) => {
    expect(await outcome(await post(user, GRAPHQL, body, type))).toEqual([
      status,
      expect.stringMatching(cause),
    ]);
  });
});

describe('callers', () => {
  test.each([{}, { authorization: 'Token unknown' }, { 'x-api-key': 'unknown' }])(
    '%j gets a 401',
    async (headers) => {
      const stranger = new Client(server, headers);
      expect((await stranger.send('{ me { id } }')).status).toBe(401);
      expect((await post(stranger, '/apis/copilot/stream', '{}', JSON_TYPE)).status).toBe(401);
    },
  );

  test("X-Organisation picks among the caller's organisations only", async () => {
    const { organisation } = await user.call(
      'mutation { createOrganisation(name: "Labs") { organisation { id } } }',
    );
    const within = (id) => new Client(server, { ...user.headers, 'x-organisation': id });
    for (const id of [organisation.id, user.organisationId])
      expect(await within(id).call('{ me { organisation { id } } }')).toEqual({ organisation: { id } });
    const foreign = within((await server.register()).organisationId);
    expect((await foreign.send('{ scans { pageInfo { count } } }')).errors[0].extensions.code).toBe(
      'FORBIDDEN',
    );
    expect((await within('first').send('{ me { id } }')).status).toBe(400);
  });
});

describe('limits', () => {
  test('a body that is too large, or has no login, is refused before it is sent', async () => {
    const asJson = { 'content-type': JSON_TYPE };
    const asUpload = { 'content-type': 'multipart/form-data; boundary=edge' };
    expect(await announce(GRAPHQL, 32 * 1024 ** 2 + 1, { ...user.headers, ...asJson })).toEqual([
      413,
      'The request is larger than the limit of 33554432 bytes.',
    ]);
    expect(await announce('/apis/public_graphql', 65_537, asJson)).toEqual([
      413,
      expect.stringContaining('65536'),
    ]);
    expect(await announce(GRAPHQL, 3 * 1024 ** 3, { ...user.headers, ...asUpload })).toEqual([
      400,
      'An upload may be at most 2 GB.',
    ]);
    expect(await announce(GRAPHQL, 1024 ** 3, asUpload)).toEqual([401, 'Log in first.']);
  });

  const nested = (levels) =>
    `{ me { organisation { ${'parentOrganisation { '.repeat(levels - 3)} id ${'}'.repeat(levels)}`;
  const aliased = (count) =>
    `{ me { ${Array.from({ length: count }, (_, index) => `a${index}: id`).join(' ')} } }`;
  test.each([
    [/depth limit of 14/, nested(14), nested(15)],
    [/Aliases limit of 50/, aliased(50), aliased(51)],
    [/Token limit of 20000/, `{ me { ${'id '.repeat(50)} } }`, `{ me { ${'id '.repeat(20_000)} } }`],
  ])('an operation past the %s is refused', async (limit, within, past) => {
    expect((await user.send(within)).errors).toBeUndefined();
    await expect(user.call(past)).rejects.toThrow(limit);
  });
});

describe('browsers', () => {
  test('may load nothing from other hosts, frame no page, and cache no reply of the API', async () => {
    const { headers } = await guestOf(server).fetch('/scan/list');
    const policy = headers.get('content-security-policy');
    expect(policy.split(';')).toEqual(
      expect.arrayContaining(["default-src 'self'", "frame-ancestors 'none'"]),
    );
    expect(policy).not.toMatch(/https?:|\*|'unsafe-eval'|script-src[^;]*unsafe/);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    const missing = await user.fetch('/apis/none');
    expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, 'no-store']);
  });

  test.each([
    ['chrome-extension://abcdefgh', true],
    ['moz-extension://0a1b2c3d', true],
    ['https://shop.test', false],
    ['https://shop.test/chrome-extension://', false],
    ['null', false],
  ])('let %s read replies: %s', async (origin, allowed) => {
    const preflight = { method: 'OPTIONS', headers: { origin, 'access-control-request-method': 'POST' } };
    const replies = [
      await guestOf(server).fetch(GRAPHQL, preflight),
      await post(guestOf(server), GRAPHQL, '{}', JSON_TYPE, { origin }),
    ];
    for (const { headers } of replies) {
      expect(headers.get('access-control-allow-origin')).toBe(allowed ? origin : null);
      expect(headers.get('access-control-allow-credentials')).toBeNull();
    }
  });
});

test('an upload names the cause while the file store fails', async ({ onTestFinished }) => {
  const cause = 'The file store cannot be reached (ECONNREFUSED).';
  const receive = vi.spyOn(server.platform.files, 'receive').mockRejectedValue(new Setback(cause));
  onTestFinished(() => receive.mockRestore());
  await expect(user.startAppScan(new File(['PK'], 'a.apk'))).rejects.toThrow(cause);
});
