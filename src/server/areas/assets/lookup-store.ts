import { sql } from 'kysely';
import type { Context } from '../../context';
import { json } from '../../db/json';
import type { LookedUp } from './tables';

export interface Lookup {
  assetId: number;
  records: LookedUp;
}

/** The ids come from assets that the caller may see. */
export function lookupsOf({ db, access }: Context, assetIds: number[]): Promise<Lookup[]> {
  return db
    .selectFrom('assetLookup')
    .select(['assetId', 'records'])
    .where('organisationId', '=', access.organisationId)
    .where(sql<boolean>`asset_id = any(${assetIds})`)
    .execute();
}

export async function saveLookups({ db, access }: Context, lookups: Lookup[]): Promise<void> {
  if (lookups.length === 0) return;
  await sql`
    insert into asset_lookup (organisation_id, asset_id, records)
    select ${access.organisationId}, * from jsonb_to_recordset(${json(lookups)}) as given("assetId" integer, records jsonb)
    on conflict (asset_id) do update set records = excluded.records`.execute(db);
}
