// The ids of scans here come from scans that the caller may see.
import { sql, type RawBuilder } from 'kysely';
import type { Observation } from '@/domain/observation';
import type { Context } from '../../context';
import { containsText, fetchPage, type Page, type Paging } from '../../db/paging';

const NAMED_TARGETS = 3;
const MAX_NOTES = 1000;

export interface SeenService {
  assetId: number;
  host: string;
  address: string | null;
  port: number;
  protocol: string;
  product: string | null;
  version: string | null;
}

/** Something that a scan says of one or more of its assets. */
export interface Note<Said> {
  note: Said;
  targets: string[];
  targetCount: number;
}

const ofScan = ({ access }: Context, scanId: number): RawBuilder<unknown> =>
  sql`scan_asset.organisation_id = ${access.organisationId} and scan_id = ${scanId}`;

export async function countAnswered(context: Context, scanId: number): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select count(*)::int from scan_asset where ${ofScan(context, scanId)} and observation -> 'live' = 'true'`.execute(
    context.db,
  );
  return rows[0]?.count ?? 0;
}

export async function notesOfScan<List extends 'logins' | 'limits'>(
  context: Context,
  scanId: number,
  list: List,
): Promise<Note<NonNullable<Observation[List]>[number]>[]> {
  const { rows } = await sql<Note<NonNullable<Observation[List]>[number]>>`
    select listed.note, (array_agg(distinct key::text))[1:${sql.lit(NAMED_TARGETS)}] as targets, count(distinct key)::int as target_count
    from scan_asset join asset on asset.id = asset_id, jsonb_array_elements(observation -> ${sql.lit(list)}) as listed (note)
    where ${ofScan(context, scanId)} group by listed.note order by target_count desc, listed.note limit ${MAX_NOTES}`.execute(
    context.db,
  );
  return rows;
}

/** Names come first, and addresses in the order of their numbers. */
export function pageOfServices(
  context: Context,
  scanId: number,
  filter: Paging & { search?: string | null },
): Promise<Page<SeenService>> {
  const seen = sql<SeenService & { place: unknown }>`(
    select asset_id, key as host, service.*, case when kind in ('ipv4', 'ipv6') then key::inet end as place
    from scan_asset join asset on asset.id = asset_id, jsonb_to_recordset(observation -> 'services')
      as service (address text, port integer, protocol text, product text, version text)
    where ${ofScan(context, scanId)})`;
  let query = context.db
    .selectFrom(seen.as('seen'))
    .select(['assetId', 'host', 'address', 'port', 'protocol', 'product', 'version']);
  const search = filter.search?.trim() ?? '';
  if (/^\d{1,5}$/.test(search)) query = query.where('port', '=', Number(search));
  else if (search)
    query = query.where(containsText(['host', 'address', 'protocol', 'product', 'version'], search));
  return fetchPage(query.orderBy(sql`place nulls first, host, port, address`), filter);
}
