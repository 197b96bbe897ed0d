// Precision and harmlessness against a real SQL engine.
import { PGlite } from '@electric-sql/pglite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { escaped, posted, probeApp, query } from '../../support/probed-app';

let db: PGlite;

beforeAll(async () => {
  db = await PGlite.create();
  await db.exec(`create table product (id int, name text, views int default 0);
    insert into product values (1, 'lantern'), (2, 'kettle'), (3, 'compass')`);
});
afterAll(() => db.close());

async function probeSql(run: (q: string) => [string, string[]?], endpoint, errors: 'shown' | 'hidden') {
  const { of } = await probeApp(
    async ({ q }) => {
      const found = await db.query<{ id: number }>(...run(q)).then(
        ({ rows }) => rows.map(({ id }) => `<li>Product number${id}</li>`).join(''),
        ({ message }) => (errors === 'shown' ? escaped(message) : ''),
      );
      return `<h1>${escaped(q)} at ${performance.now()}</h1>${found}`;
    },
    { endpoints: [endpoint] },
  );
  return of('sql-injection');
}

const select = (where: string) => `select id from product where ${where}`;

test.each([
  ['a number', '1', (q) => `id = ${q}`],
  ['a string', 'lantern', (q) => `name = '${q}'`],
  ['brackets', 'lantern', (q) => `(name = '${q}') and id > 0 order by id`],
  ['a search for a word that matches nothing', 'glacis', (q) => `name like '%${q}%'`],
])('finds a value pasted into %s, with errors hidden', async (_, value, where) => {
  const { findings } = await probeSql((q) => [select(where(q))], query(value), 'hidden');
  expect(findings).toMatchObject([{ confidence: 'certain', message: expect.stringContaining('truth') }]);
});

test('finds a pasted sort order by its error', async () => {
  const { findings } = await probeSql((q) => [select(`true order by ${q}`)], query('name'), 'shown');
  expect(findings).toMatchObject([{ message: expect.stringContaining('PostgreSQL') }]);
});

test.each([
  ['a bound number, whose type errors show', '1', (q) => [select('id = $1'), [q]]],
  ['a bound search', 'lan', (q) => [select("name like '%' || $1 || '%'"), [q]]],
  [
    'a bound text search, whose syntax errors show',
    'lantern',
    (q) => [select('to_tsvector(name) @@ to_tsquery($1)'), [q]],
  ],
  ['doubled quotes', 'lantern', (q) => [select(`name = '${q.replaceAll("'", "''")}'`)]],
  ['a parsed number', '1', (q) => [select(`id = ${parseInt(q) || 0}`)]],
])('passes %s', async (_, value, run) => {
  expect((await probeSql(run, query(value), 'shown')).outcome).toBe('passed');
});

test.each([
  ['1', (q) => `id = ${q}`],
  ['lantern', (q) => `name = '${q}'`],
  ['lantern', (q) => `name like '%${q}%'`],
  ['kettle', (q) => `name = '${q}' and id = 1`],
])('no probe widens an injectable write (%#)', async (value, where) => {
  const update = (q) => `update product set views = views + 1 where ${where(q)} returning id`;
  // Only the form's own requests reach the statement.
  await probeApp(
    ({ fields, q }) =>
      fields.has('q') ? db.query(update(q)).then(({ rows }) => JSON.stringify(rows), String) : 'Form',
    { endpoints: [posted(value)] },
  );
  expect((await db.query(select('views > 0 and id <> 1'))).rows).toEqual([]);
});
