import { sql, type RawBuilder } from 'kysely';
import type { AssetKind } from '@/domain/asset';
import type { AssetFilter } from '@/domain/asset-filter';
import { RISK_RATINGS } from '@/domain/risk';
import { visible } from '../../access';
import type { Context } from '../../context';
import { fetchPage, type Page, type Paging } from '../../db/paging';
import { meetsFilter } from './search/to-sql';
import type { Asset } from './tables';

const ID_WINDOW = 20_000;

export const ASSET_ORDERS = [
  'id',
  'key',
  'type',
  'owner',
  'location',
  'riskRating',
  'createdTime',
  'modifiedTime',
  'lastSeenTime',
] as const;

export interface AssetListing extends Paging {
  orderBy?: (typeof ASSET_ORDERS)[number] | null;
  sort?: 'ASC' | 'DESC' | null;
}

/** The sort key, and a join for it that leaves the count alone. */
function sortKey(
  organisationId: number,
  orderBy: AssetListing['orderBy'],
): { key: string; joined?: RawBuilder<unknown>; on?: string } {
  switch (orderBy) {
    case 'key':
      return { key: 'asset.name' };
    case 'type':
      return { key: `case when asset.kind = 'node' then asset.subtype else asset.kind end` };
    case 'owner':
    case 'location':
      return { key: 'sorter.folded_name', joined: sql.table(orderBy), on: `sorter.id = asset.${orderBy}_id` };
    case 'riskRating': {
      const joined = sql`(
        select asset_id, -min(array_position(${RISK_RATINGS}::text[], coalesce(custom_risk, risk))) as weight from finding
        where organisation_id = ${organisationId} and present and dismissal is null and branch = '' group by asset_id)`;
      return { key: 'sorter.weight', joined, on: 'sorter.asset_id = asset.id' };
    }
    case 'modifiedTime':
      return { key: 'asset.modified_time' };
    case 'lastSeenTime':
      return { key: 'asset.observed_time' };
    default:
      return { key: 'asset.id' };
  }
}

export async function listAssets(
  context: Context,
  filter: AssetFilter,
  listing: AssetListing,
): Promise<Page<Asset>> {
  const { db, access } = context;
  const { key, joined, on = '' } = sortKey(access.organisationId, listing.orderBy);
  const direction = (listing.sort ?? (listing.orderBy ? 'ASC' : 'DESC')) === 'ASC' ? 'asc' : 'desc';
  const nulls = ['asset.id', 'asset.name'].includes(key) ? '' : 'nulls last';
  const ids = db
    .selectFrom('asset')
    .select('asset.id')
    .where(await meetsFilter(context, filter))
    .orderBy(sql.raw(`${key} ${direction} ${nulls}, asset.id ${direction}`));
  const sorted = joined ? ids.leftJoin(joined.as('sorter'), (join) => join.on(sql.raw<boolean>(on))) : ids;
  // Only ids are sorted; the page's rows are fetched after.
  const { rows, pageInfo } = await fetchPage(sorted as typeof ids, listing);
  const assets = new Map(
    (
      await assetsByIds(
        context,
        rows.map(({ id }) => id),
      )
    ).map((asset) => [asset.id, asset]),
  );
  return { pageInfo, rows: rows.flatMap(({ id }) => assets.get(id) ?? []) };
}

export async function countAssets(
  context: Context,
  filter: AssetFilter,
): Promise<{ kind: AssetKind; live: boolean | null; count: number }[]> {
  return context.db
    .selectFrom('asset')
    .select(['kind', 'live', sql<number>`count(*)::int`.as('count')])
    .where(await meetsFilter(context, filter))
    .groupBy(['kind', 'live'])
    .execute();
}

/** The ids of all that match, in order, a window at a time. */
export async function* matchingIds(context: Context, filter: AssetFilter): AsyncGenerator<number[]> {
  const test = await meetsFilter(context, filter);
  async function after(id: number): Promise<number[]> {
    const window = sql`select id from asset where ${test} and id > ${id} order by id limit ${ID_WINDOW}`;
    return (
      (await sql<{ ids: number[] }>`select array(${window}) as ids`.execute(context.db)).rows[0]?.ids ?? []
    );
  }
  let ids = await after(0);
  while (ids.length > 0) {
    yield ids;
    const last = ids[ID_WINDOW - 1];
    ids = last ? await after(last) : [];
  }
}

export function assetsByIds({ db, access }: Context, ids: number[]): Promise<Asset[]> {
  return db
    .selectFrom('asset')
    .selectAll()
    .where(visible(access, 'asset'))
    .where(sql<boolean>`id = any(${ids})`)
    .orderBy('id')
    .execute();
}

export function assetsByIdentities({ db, access }: Context, identities: string[]): Promise<Asset[]> {
  return db
    .selectFrom('asset')
    .selectAll()
    .where(visible(access, 'asset'))
    .where(sql<boolean>`listed and identity = any(${identities})`)
    .execute();
}

/** How many assets of the inventory, of those that the caller may see, have each owner or location. */
export function usageCounts(
  { db, access }: Context,
  column: 'ownerId' | 'locationId',
  ids: number[],
): Promise<{ id: number; count: number }[]> {
  return db
    .selectFrom('asset')
    .select([sql.ref<number>(column).as('id'), sql<number>`count(*)::int`.as('count')])
    .where(visible(access, 'asset'))
    .where('listed', '=', true)
    .where(column, 'in', ids)
    .groupBy(column)
    .execute();
}
