import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { buildSchema, introspectionFromSchema, parse, validate } from 'graphql';
import { afterAll, describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { Refusal } from '@/domain/errors';
import { readApiDescription } from '@/gather/web/descriptions/read';
import { describeApi } from '@/scan/api-description';

const SITE = 'https://shop.test';
const folder = mkdtempSync(path.join(tmpdir(), 'glacis-api-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(content) {
  const file = { path: path.join(folder, 'upload'), name: 'api.txt' };
  writeFileSync(
    file.path,
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return file;
}
const read = (content, starts = [`${SITE}/`]) => readApiDescription(fileOf(content), starts);
const lines = (endpoints) =>
  endpoints.map(({ method, url, parameters }) =>
    [method, url, ...parameters.map((one) => `${one.in}:${one.name}=${one.value}`)].join(' '),
  );
const openApi = (paths, more = {}) => ({ openapi: '3.1.0', paths, ...more });
const jsonBody = (schema) => ({ post: { requestBody: { content: { 'application/json': { schema } } } } });

describe('OpenAPI', () => {
  const shop = openApi(
    {
      '/items/{id}': {
        parameters: [
          { $ref: '#/components/parameters/an~1id' },
          { name: 'lang', in: 'query', example: 'de' },
        ],
        get: {
          parameters: [
            { name: 'lang', in: 'query', examples: { first: { value: 'fr' } } },
            { name: 'sort', in: 'query', schema: { type: 'array', items: { enum: ['price', 'name'] } } },
            { name: 'X-Trace', in: 'header' },
          ],
        },
        put: {},
        delete: {},
      },
      '/notes': jsonBody({
        allOf: [
          { $ref: '#/components/schemas/Note' },
          { properties: { stars: { type: 'integer', minimum: 3 } } },
        ],
      }),
      '/items/{id}/remove': { post: {} },
      '/session': { post: { operationId: 'logOutUser' } },
      '/orders': { post: {} },
    },
    {
      servers: [{ url: 'https://live.test/{version}/', variables: { version: { default: 'v2' } } }],
      components: {
        parameters: { 'an/id': { name: 'id', in: 'path', schema: { type: 'integer', default: 7 } } },
        schemas: {
          Note: {
            properties: {
              id: { type: 'integer', readOnly: true },
              by: { type: ['null', 'string'], format: 'email' },
              replies: { type: 'array', items: { $ref: '#/components/schemas/Note' } },
            },
          },
        },
      },
    },
  );
  const expected = [
    `GET ${SITE}/v2/items/{id} path:id=7 query:lang=fr query:sort=price`,
    `POST ${SITE}/v2/notes json:by=glacis@example.invalid json:replies=[] json:stars=3`,
  ];

  test.each([
    ['JSON', JSON.stringify(shop)],
    ['YAML', stringify(shop)],
    ['YAML with a BOM, a comment and CRLF', `\uFEFF# Shop\n---\n${stringify(shop)}`.replaceAll('\n', '\r\n')],
  ])('reads %s, and leaves out what deletes, pays or logs out', async (_form, text) => {
    expect(lines(await read(text))).toEqual(expected);
    expect(await describeApi(fileOf(text))).toEqual({ format: 'openapi', operations: 2 });
  });

  test('reads the base path, forms and bodies of Swagger 2', async () => {
    const paths = {
      '/a': {
        post: {
          parameters: [
            { name: 'n', in: 'formData', type: 'integer' },
            { name: 'f', in: 'formData', type: 'file' },
          ],
        },
      },
      '/b/{undeclared}': { post: { parameters: [{ in: 'body', schema: { example: { on: true } } }] } },
    };
    const endpoints = await read({ swagger: '2.0', host: 'live.test', basePath: '/api', paths });
    expect(lines(endpoints)).toEqual([
      `POST ${SITE}/api/a form:n=1`,
      `POST ${SITE}/api/b/{undeclared} path:undeclared=1 json:on=true`,
    ]);
    expect(endpoints[1].parameters[1].type).toBe('boolean');
  });

  test('prefers the server that is scanned, and drops an operation that lives on another host', async () => {
    const servers = [{ url: 'https://live.test/v1' }, { url: 'http://shop.test:8080/beta' }];
    const paths = { '/a': { get: {} }, '/b': { get: { servers: [{ url: 'https://files.test' }] } } };
    expect(lines(await read(openApi(paths, { servers }), [SITE, 'https://www.test']))).toEqual([
      `GET ${SITE}/beta/a`,
    ]);
  });

  test('names no mailbox or callback of somebody else', async () => {
    const example = { to: 'ann@mail.test', hook: 'https://hooks.test:8443/in' };
    expect(lines(await read(openApi({ '/a': jsonBody({ example }) })))).toEqual([
      `POST ${SITE}/a json:to=ann@example.invalid json:hook=https://example.invalid/in`,
    ]);
  });

  test('ends on references that are remote, circular or that multiply', async () => {
    const wide = (next) => ({
      properties: Object.fromEntries([...'abcdefghijklmnop'].map((key) => [key, { $ref: `#/s/${next}` }])),
    });
    const s = { ...[1, 2, 3, 4, 5, 6, 7, 8].map(wide), loop: { $ref: '#/s/loop' } };
    const paths = {
      '/a': jsonBody({ $ref: 'https://else.invalid/a.json' }),
      '/b': jsonBody(s.loop),
      '/c': jsonBody(s[0]),
    };
    const endpoints = await read(openApi(paths, { s }));
    expect(endpoints.map(({ parameters }) => parameters.length)).toEqual([0, 0, 1]);
  });
});

describe('GraphQL', () => {
  const sdl = `
    enum Order { NEW OLD }
    input Filter { text: String!, not: Filter }
    type Item { id: ID! }
    type Query { count: Int, items(filter: Filter!, order: Order = OLD, after: String, ids: [ID!]!): [Item!]!, logout: Int }
    type Mutation { add(name: String): Item }`;

  test.each([
    ['the schema language', sdl],
    ['an introspection result', { data: introspectionFromSchema(buildSchema(sdl)) }],
  ])('makes a valid query for each field of %s', async (_form, content) => {
    const endpoints = await read(content);
    expect(lines(endpoints)).toEqual([
      `POST ${SITE}/graphql`,
      `POST ${SITE}/graphql json:filter={"text":"glacis"} json:ids=["1"] json:order=OLD`,
    ]);
    expect(endpoints.flatMap(({ graphql }) => validate(buildSchema(sdl), parse(graphql!)))).toEqual([]);
  });

  test('reads a subgraph, at the start URL that names the API', async () => {
    const endpoints = await read('extend type Query { me: String @auth }', [SITE, `${SITE}/v1/gql?a=1`]);
    expect(endpoints).toMatchObject([{ url: `${SITE}/v1/gql`, graphql: 'query me { me }' }]);
  });
});

describe('HAR', () => {
  const har = (...requests) => ({ log: { entries: requests.map((request) => ({ request })) } });
  const get = (url) => ({ method: 'GET', url, cookies: [{ name: 'sid', value: 'hidden' }] });
  const post = (at, mimeType, text) => ({ method: 'POST', url: SITE + at, postData: { mimeType, text } });
  const json = (at, body) => post(at, 'application/json; charset=utf-8', JSON.stringify(body));

  test('keeps requests to the scanned host, once each and without secrets', async () => {
    const endpoints = await read(
      har(
        get(`${SITE}/items/1;jsessionid=hidden?keyword=a+b&access_token=hidden`),
        get(`${SITE}/items/2?keyword=c&access_token=hidden`),
        get(`${SITE}/logo.png`),
        get('https://ads.test/pixel?a=1'),
        get(`${SITE}/cart?action=delete`),
        { method: 'DELETE', url: `${SITE}/items/1` },
        post('/notes', 'application/x-www-form-urlencoded', 'text=%C3%A9&_csrf=hidden'),
        post('/login', 'application/x-www-form-urlencoded', 'user=ann&password=hidden'),
        json('/search', {
          query: 'lamp',
          context: { sessionId: 'hidden', t: 'eyJhbGciOiJIUzI1NiJ9.hidden' },
        }),
        json('/graphql', { query: 'query($id: ID) { item(id: $id) }', variables: { id: 4 } }),
        json('/graphql', { query: 'mutation { add }' }),
        json('/graphql', { extensions: { persistedQuery: { version: 1 } } }),
      ),
    );
    expect(lines(endpoints)).toEqual([
      `GET ${SITE}/items/1 query:keyword=a b query:access_token=glacis`,
      `POST ${SITE}/notes form:text=é form:_csrf=glacis`,
      `POST ${SITE}/search json:query=lamp json:context={"sessionId":"glacis","t":"glacis"}`,
      `POST ${SITE}/graphql json:id=4`,
    ]);
    expect(JSON.stringify(endpoints)).not.toContain('hidden');
  });

  test('is refused when it is about other hosts', async () => {
    await expect(describeApi(fileOf(har(get('https://ads.test/'))), [SITE])).rejects.toThrow(
      'none of its requests goes to shop.test',
    );
  });
});

test.each([
  ['', 'it is empty'],
  ['<html></html>', 'not an OpenAPI description'],
  ['{"openapi": "3.0.0", "paths": {', 'not valid JSON'],
  ['openapi: 3.0.0\npaths: [a\nb: c', 'not valid YAML'],
  ['openapi: 3.0.0\npaths: &a\n  /a: *a', 'nests more than'],
  ['swagger: "1.2"', 'version 1.2'],
  [Buffer.from('openapi: 3.0.0', 'utf16le'), 'save it as UTF-8'],
  [openApi({ '/a': { delete: {} } }), 'no GET or POST'],
  ['type Query {\n a: }', 'line 2'],
  ['type Mutation { a: Int }', 'has no query'],
  [
    openApi(Object.fromEntries(Array.from({ length: 2001 }, (_, n) => [`/p${n}`, { get: {} }]))),
    'more than 2,000',
  ],
])('refuses bad input %#, and names the cause', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(new RegExp(`^api.txt cannot be used: .*${cause}`));
});

test.each(['Query', undefined])('a parameter whose place is %s is still tried', async (place) => {
  const [{ parameters }] = await read(openApi({ '/a': { get: { parameters: [{ name: 'q', in: place }] } } }));
  expect(parameters).toMatchObject([{ name: 'q', in: 'query' }]);
});

test('reads UTF-16, as PowerShell saves it', async () => {
  const description = openApi({ '/a': { get: {} } });
  const text = typeof description === 'string' ? description : JSON.stringify(description);
  expect(await read(Buffer.from(`\uFEFF${text}`, 'utf16le'))).toEqual(await read(description));
});

test('refuses a file that is too large, without reading it', async () => {
  const file = fileOf('{');
  truncateSync(file.path, 51 * 2 ** 20);
  await expect(describeApi(file)).rejects.toThrow('larger than 50 MiB');
});

test('any content gives endpoints on the scanned origin, or a refusal', async () => {
  const key = fc.constantFrom(
    ...'$ref name in schema content properties items allOf example examples servers url parameters requestBody application/json mimeType text params type'.split(
      ' ',
    ),
  );
  const part = fc.anything({
    key,
    maxDepth: 4,
    values: [fc.constantFrom('query', 'path', 'body', '#/paths', '#/%', '//x.test', '@x.test', 3, null)],
  });
  const documents = fc
    .tuple(part, part, fc.string())
    .chain(([a, b, text]) =>
      fc.constantFrom(
        openApi({ [`/${text}`]: { parameters: [a], post: b } }, { servers: [a, { url: text }] }),
        { swagger: '2.0', host: text, basePath: text, paths: { '/a': { get: { parameters: [a, b] } } } },
        { log: { entries: [a, { request: { method: 'POST', url: `${SITE}/${text}`, postData: b } }] } },
        { __schema: a },
        `type Query { ${text} }`,
      ),
    );
  await fc.assert(
    fc.asyncProperty(documents, async (document) => {
      const result = await read(document).catch((error) => error);
      if (Array.isArray(result)) for (const { url } of result) expect(new URL(url).origin).toBe(SITE);
      else expect(result).toBeInstanceOf(Refusal);
    }),
    { numRuns: 200 },
  );
});
