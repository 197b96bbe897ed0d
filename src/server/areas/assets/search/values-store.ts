import { sql } from 'kysely';
import type { FieldName } from '@/domain/asset-query/query';
import { fold } from '@/domain/fold';
import { visible } from '../../../access';
import type { Context } from '../../../context';
import { escapeLike } from '../../../db/paging';
import { COLUMNS, rowsOf, tableOf, type Table } from './columns';

const MAX_SUGGESTIONS = 100;

/** As people wrote them, where the searched column is folded. */
const SHOWN: Partial<Record<FieldName, string>> = {
  owner: 'owner.name',
  location: 'location.name',
  tag: 'tag.name',
  'tag.name': 'tag.name',
  'tag.value': 'tag.value',
  'dns.record': 'upper(term.name)',
};

/** What ties a row to an asset. */
const TIES: Record<Table, string> = {
  asset: 'true',
  owner: 'asset.owner_id = owner.id',
  location: 'asset.location_id = location.id',
  tag: 'asset.id in (select asset_id from asset_tag where tag_id = tag.id)',
  term: 'asset.id = term.asset_id',
};

/** Values that the field has on assets that the caller may see. */
export async function valuesInUse(
  { db, access }: Context,
  field: FieldName,
  { search, tagNames }: { search?: string | null; tagNames?: string[] | null } = {},
): Promise<string[]> {
  const table = tableOf(field);
  const column = sql.raw(COLUMNS[field][0] ?? '');
  const mine = sql`${visible(access, 'asset')} and asset.listed`;
  const tests = [sql`${column}::text like ${`%${escapeLike(fold(search ?? ''))}%`}`];
  if (table === 'asset') tests.push(mine);
  else if (table !== 'term' || access.ownerIds)
    tests.push(sql`exists (select from asset where ${mine} and ${sql.raw(TIES[table])})`);
  if (table === 'tag' && tagNames?.length) tests.push(sql`tag.folded_name = any(${tagNames.map(fold)})`);
  const { rows } = await sql<{ value: string }>`
    select min(${SHOWN[field] ? sql.raw(SHOWN[field]) : column})::text as value
    from ${rowsOf(access.organisationId, field)} and ${sql.join(tests, sql` and `)}
    group by ${column} order by ${column} limit ${MAX_SUGGESTIONS}`.execute(db);
  return rows.map(({ value }) => value).filter(Boolean);
}
