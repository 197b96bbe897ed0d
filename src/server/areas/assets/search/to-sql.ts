import { sql } from 'kysely';
import type { AssetFilter } from '@/domain/asset-filter';
import { queryOfFilter } from '@/domain/asset-query/from-filter';
import { QUERY_FIELDS, type AssetQuery, type Condition } from '@/domain/asset-query/query';
import { visible } from '../../../access';
import type { Context } from '../../../context';
import { COLUMNS, rowsOf, tableOf, termRows } from './columns';
import { either, textTest, type Judging, type Test } from './text-test';

async function inTurn<Item>(items: Item[], toTest: (item: Item) => Promise<Test>): Promise<Test[]> {
  const tests: Test[] = [];
  for (const item of items) tests.push(await toTest(item));
  return tests;
}

async function conditionTest(judging: Judging, condition: Condition): Promise<Test> {
  const { field, operator, value } = condition;
  if (field === 'type' && operator === '=' && value === 'ip') return sql`asset.kind in ('ipv4', 'ipv6')`;
  const rows = rowsOf(judging.context.access.organisationId, field);
  const table = tableOf(field);
  const isText = ['text', 'choice', 'version'].includes(QUERY_FIELDS[field].type);
  const folded =
    field === 'ownership' && operator === '='
      ? { ...condition, value: String(value).toLowerCase() }
      : condition;
  const test = either(
    await inTurn(COLUMNS[field], async (name) =>
      isText
        ? textTest(judging, { column: sql.raw(name), rows, repeats: table === 'term' }, folded)
        : sql`${sql.raw(name)} ${sql.raw(operator)} ${value}`,
    ),
  );
  if (field === 'host') return sql`(asset.kind in ('domain', 'ipv4', 'ipv6') and ${test})`;
  if (table !== 'owner' && table !== 'location') return test;
  // With the ids in hand, the planner knows how many assets to expect.
  const found = await sql<{ id: number }>`select id from ${rows} and ${test}`.execute(judging.context.db);
  return sql`${sql.ref(`asset.${table}Id`)} = any(${found.rows.map(({ id }) => id)})`;
}

async function queryTest(judging: Judging, query: AssetQuery): Promise<Test> {
  const each = (parts: AssetQuery[]): Promise<Test[]> => inTurn(parts, (part) => queryTest(judging, part));
  if ('all' in query) return sql`(${sql.join([sql`true`, ...(await each(query.all))], sql` and `)})`;
  if ('any' in query) return either(await each(query.any));
  if ('not' in query) {
    const test = await queryTest(judging, query.not);
    return 'some' in query.not ? sql`not ${test}` : sql`(${test}) is not true`;
  }
  if ('field' in query) return conditionTest(judging, query);
  const { db, access } = judging.context;
  const test = await queryTest(judging, query.meets);
  if (query.some !== 'tag')
    return sql`exists (select from ${termRows(access.organisationId, query.some)} and term.asset_id = asset.id and ${test})`;
  const found = await sql<{ ids: number[] }>`
    select array(select id from ${rowsOf(access.organisationId, 'tag')} and ${test}) as ids`.execute(db);
  return sql`exists (select from asset_tag where asset_id = asset.id and tag_id = any(${found.rows[0]?.ids}))`;
}

/** The condition on a row of `asset`: it is in the inventory, the caller may see it, and it meets the query. */
async function meetsQuery(context: Context, query: AssetQuery): Promise<Test> {
  const test = await queryTest({ context, runs: 0, spentMs: 0 }, query);
  return sql`(${visible(context.access, 'asset')} and asset.listed and ${test})`;
}

export function meetsFilter(context: Context, filter: AssetFilter): Promise<Test> {
  return meetsQuery(context, queryOfFilter(filter, new Date()));
}
