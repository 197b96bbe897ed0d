import { sql } from 'kysely';
import type { CandidateFilter } from '@/domain/candidate-filter';
import type { CandidateState } from '@/domain/potential-node';
import { visible } from '../../access';
import type { Context } from '../../context';
import { fetchPage, type Page, type Paging } from '../../db/paging';
import { candidateCondition } from './filter';
import type { PotentialNode } from './tables';

const SORT_KEYS = {
  CreateTime: 'created_time',
  LastSeen: 'last_seen_time',
  NodeId: 'id',
  NodeKey: 'name',
  NodeType: 'type',
  Owner: '(select folded_name from owner where owner.id = owner_id)',
  Score: 'score',
};
export const NODE_ORDERS = Object.keys(SORT_KEYS) as (keyof typeof SORT_KEYS)[];

export interface NodeListing extends Paging {
  orderBy?: keyof typeof SORT_KEYS | null;
  sort?: 'ASC' | 'DESC' | null;
}

export async function listNodes(
  context: Context,
  filter: CandidateFilter,
  listing: NodeListing,
): Promise<Page<PotentialNode>> {
  const direction = listing.sort === 'ASC' ? 'asc' : 'desc';
  const nulls = listing.orderBy === 'Owner' ? 'nulls last' : '';
  const sorted = context.db
    .selectFrom('potentialNode')
    .select('id')
    .where(await candidateCondition(context, filter))
    .orderBy(sql.raw(`${SORT_KEYS[listing.orderBy ?? 'Score']} ${direction} ${nulls}, id ${direction}`));
  // Only ids are sorted; the page's rows are fetched after.
  const { rows, pageInfo } = await fetchPage(sorted, listing);
  const nodes = new Map(
    (
      await nodesByIds(
        context,
        rows.map(({ id }) => id),
      )
    ).map((node) => [node.id, node]),
  );
  return { pageInfo, rows: rows.flatMap(({ id }) => nodes.get(id) ?? []) };
}

/** With `lock`, they are kept from other writers until the transaction ends. */
export function nodesByIds(
  { db, access }: Context,
  ids: number[],
  { lock = false } = {},
): Promise<PotentialNode[]> {
  return db
    .selectFrom('potentialNode')
    .selectAll()
    .where(visible(access, 'potentialNode'))
    .where(sql<boolean>`id = any(${ids})`)
    .orderBy('id')
    .$if(lock, (query) => query.forUpdate())
    .execute();
}

export function nodeByIdentity(
  { db, access }: Context,
  identity: string,
): Promise<PotentialNode | undefined> {
  return db
    .selectFrom('potentialNode')
    .selectAll()
    .where(visible(access, 'potentialNode'))
    .where('identity', '=', identity)
    .executeTakeFirst();
}

/** The highest scores first. */
export async function matchingIds(context: Context, filter: CandidateFilter): Promise<number[]> {
  const test = await candidateCondition(context, filter);
  const { rows } = await sql<{ ids: number[] }>`
    select array(select id from potential_node where ${test} order by score desc, id desc) as ids`.execute(
    context.db,
  );
  return rows[0]?.ids ?? [];
}

export async function countByState(
  context: Context,
  filter: CandidateFilter,
): Promise<{ state: CandidateState; count: number }[]> {
  return context.db
    .selectFrom('potentialNode')
    .select(['state', sql<number>`count(*)::int`.as('count')])
    .where(await candidateCondition(context, filter))
    .groupBy('state')
    .execute();
}

/** The ids come from rows that the caller may change. */
export async function patchNodes(
  { db, access }: Context,
  ids: number[],
  change: Partial<Pick<PotentialNode, 'state' | 'ownerId'>>,
  from?: CandidateState,
): Promise<void> {
  if (ids.length === 0) return;
  await db
    .updateTable('potentialNode')
    .set(change)
    .where('organisationId', '=', access.organisationId)
    .where(sql<boolean>`id = any(${ids})`)
    .$if(from !== undefined, (query) => query.where('state', '=', from ?? 'PENDING'))
    .execute();
}

const joinedTo = (organisationId: number, assetIds: number[]): ReturnType<typeof sql> => sql`
  asset.id = any(${assetIds}) and asset.organisation_id = ${organisationId} and asset.listed
  and node.organisation_id = ${organisationId} and node.identity = asset.identity
  and (node.asset_id, node.owner_id) is distinct from (asset.id, asset.owner_id)`;

export async function lagsBehindAssets({ db, access }: Context, assetIds: number[]): Promise<boolean> {
  const found =
    await sql`select 1 from asset, potential_node node where ${joinedTo(access.organisationId, assetIds)} limit 1`.execute(
      db,
    );
  return found.rows.length > 0;
}

/** Marks the candidates of these assets as confirmed, under the assets' owners. */
export async function followAssets({ db, access }: Context, assetIds: number[]): Promise<void> {
  await sql`update potential_node node set state = 'CONFIRMED', asset_id = asset.id, owner_id = asset.owner_id
    from asset where ${joinedTo(access.organisationId, assetIds)}`.execute(db);
}

/** What each key stands for, whoever may see it. An asset comes before a candidate. */
export async function typesOfKeys({ db, access }: Context, keys: string[]): Promise<Map<string, string>> {
  const { rows } = await sql<{ key: string; type: string }>`
    select key, type from potential_node where organisation_id = ${access.organisationId} and key = any(${keys})
    union all
    select key, kind from asset
    where organisation_id = ${access.organisationId} and name = any(${keys.map((key) => key.toLowerCase())}) and kind <> 'node'`.execute(
    db,
  );
  return new Map(rows.map(({ key, type }) => [key, type]));
}
