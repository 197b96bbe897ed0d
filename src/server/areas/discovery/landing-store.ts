import { sql } from 'kysely';
import type { Context } from '../../context';
import { json } from '../../db/json';
import type { PotentialNode } from './tables';

const MAX_PARENTS = 50;

export type Arrival = Pick<
  PotentialNode,
  | 'type'
  | 'key'
  | 'identity'
  | 'name'
  | 'alias'
  | 'score'
  | 'source'
  | 'reason'
  | 'ancestors'
  | 'parents'
  | 'attributes'
> & { thirdParty?: string; records?: PotentialNode['records']; lead?: PotentialNode['lead']; root?: string };

/** Which of two equal reasons a run meets first is chance, so the earlier one stays while its path still leads here. */
const KEEPS_REASON = sql`node.score = excluded.score
  and (node.ancestors = excluded.ancestors or cardinality(node.ancestors) = 1 and node.ancestors <@ excluded.parents)`;

/** A run has checked what it reports, so its word replaces the old. A lead only adds a parent. */
const RUN_COLUMNS = sql`
  , (type, score, attributes) = (excluded.type, excluded.score, excluded.attributes),
  source = case when ${KEEPS_REASON} then node.source else excluded.source end,
  reason = case when ${KEEPS_REASON} then node.reason else excluded.reason end,
  ancestors = case when ${KEEPS_REASON} then node.ancestors else excluded.ancestors end,
  third_party = case when excluded.records ? 'dnsRecords' then excluded.third_party
    else coalesce(excluded.third_party, node.third_party) end,
  records = coalesce(node.records || excluded.records, excluded.records, node.records),
  records_time = case when node.records @> excluded.records and node.records <@ (node.records || excluded.records)
    then node.records_time else coalesce(excluded.records_time, node.records_time) end`;

/**
 * Adds or refreshes a batch, each identity once. A new one takes the owner of the asset that it was found from.
 * An asset of the inventory gets a row only to hold a third-party mark.
 */
export async function upsertNodes(
  { db, access }: Context,
  arrivals: Arrival[],
  { checked }: { checked: boolean },
): Promise<{ id: number; state: PotentialNode['state']; isNew: boolean }[]> {
  const { organisationId } = access;
  const { rows } = await sql<{ id: number; state: PotentialNode['state']; isNew: boolean }>`
    insert into potential_node as node (organisation_id, state, asset_id, owner_id, type, key, identity, name, alias,
      score, source, reason, third_party, ancestors, parents, attributes, lead, records, records_time)
    select ${organisationId}, case when own.id is null then 'PENDING' else 'CONFIRMED' end, own.id,
      case when own.id is null then root.owner_id else own.owner_id end, type, key, identity, name, alias,
      score, source, reason, "thirdParty", ancestors, parents, attributes, lead, records,
      case when records is not null then now() end
    from json_to_recordset(${json(arrivals)}) as given(type text, key text, identity text, name text, alias text,
      score integer, source text, reason text, "thirdParty" text, ancestors text[], parents text[], attributes jsonb,
      lead jsonb, records jsonb, root text)
    left join lateral (
      select id, owner_id from asset where organisation_id = ${organisationId} and identity = given.identity and listed limit 1
    ) own on true
    left join lateral (
      select owner_id from asset where organisation_id = ${organisationId} and name = given.root order by id limit 1
    ) root on true
    where own.id is null or "thirdParty" is not null
    on conflict (organisation_id, identity) do update set last_seen_time = now(), lead = coalesce(node.lead, excluded.lead),
      parents = case when node.parents = '{}' or excluded.parents = '{}' then '{}'
        when node.parents @> excluded.parents then node.parents
        else array(select distinct unnest(node.parents || excluded.parents) limit ${MAX_PARENTS}) end
      ${checked ? RUN_COLUMNS : sql``}
    returning id, state, xmax = 0 as is_new`.execute(db);
  return rows;
}

/** A confirmed host may move to a hosted service, or away from one. */
export async function remarkConfirmed(
  { db, access }: Context,
  marks: { assetId: number; thirdParty?: string }[],
): Promise<void> {
  await sql`update potential_node set third_party = given."thirdParty"
    from json_to_recordset(${json(marks)}) as given("assetId" integer, "thirdParty" text)
    where organisation_id = ${access.organisationId} and asset_id = given."assetId"
      and asset_id = any(${marks.map(({ assetId }) => assetId)}) and third_party is distinct from given."thirdParty"`.execute(
    db,
  );
}

/** The ids and keys of the candidates on which nobody has decided. */
export async function undecidedKeys({ db, access }: Context): Promise<[id: number, key: string][]> {
  const { rows } = await sql<{ pairs: [number, string][] | null }>`
    select json_agg(json_build_array(id, key)) as pairs from potential_node
    where organisation_id = ${access.organisationId} and state in ('PENDING', 'PRUNED')`.execute(db);
  return rows[0]?.pairs ?? [];
}

export async function deleteUndecided({ db, access }: Context, ids: number[]): Promise<void> {
  await sql`delete from potential_node
    where organisation_id = ${access.organisationId} and id = any(${ids}) and state in ('PENDING', 'PRUNED')`.execute(
    db,
  );
}

export async function pendingAmong({ db, access }: Context, ids: number[]): Promise<number[]> {
  const { rows } = await sql<{ ids: number[] }>`select array(select id from potential_node
    where organisation_id = ${access.organisationId} and id = any(${ids}) and state = 'PENDING') as ids`.execute(
    db,
  );
  return rows[0]?.ids ?? [];
}
