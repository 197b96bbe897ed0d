import { sql } from 'kysely';
import type { AssetRef } from '@/domain/asset';
import type { AssetRecord } from '@/domain/asset-records';
import { visible } from '../../access';
import type { Context } from '../../context';
import { json } from '../../db/json';
import type { AppLabel, History } from './tables';
import { FOUND_THROUGH, type Term } from './terms';

export interface Baseline extends AssetRef {
  assetId: number;
  /** Whether nothing has seen the asset after the time asked for. */
  isLatest: boolean;
  app: AppLabel | null;
  records: AssetRecord[] | null;
}

/** What was known of each asset just before a scan, unless that scan is in its history already. */
export async function baselines(
  { db, access }: Context,
  assetIds: number[],
  { scanId, observedTime }: Pick<History, 'scanId' | 'observedTime'>,
): Promise<Baseline[]> {
  const { rows } = await sql<Baseline>`
    select asset.id as asset_id, kind, key, zone, earlier.app, earlier.records,
      coalesce(asset.observed_time <= ${observedTime}, true) as is_latest
    from asset left join lateral (
      select app, records from asset_history
      where asset_id = asset.id and observed_time <= ${observedTime} order by observed_time desc, id desc limit 1
    ) earlier on true
    where ${visible(access, 'asset')} and asset.id = any(${assetIds})
      and not exists (select from asset_history where asset_id = asset.id and scan_id = ${scanId})
    order by asset.id for no key update of asset`.execute(db);
  return rows;
}

export interface Instance extends Pick<History, 'assetId' | 'live' | 'isFirst' | 'app' | 'records'> {
  isLatest: boolean;
  alias?: string;
}

/** Adds the instances, and makes the latest ones their assets' present state. */
export async function insertInstances(
  { db, access }: Context,
  { scanId, observedTime }: Pick<History, 'scanId' | 'observedTime'>,
  instances: Instance[],
): Promise<void> {
  await sql`
    with given as (
      select * from jsonb_to_recordset(${json(instances)}) as given(
        "assetId" integer, live boolean, "isFirst" boolean, "isLatest" boolean, alias text, app jsonb, records jsonb)
    ), added as (
      insert into asset_history (organisation_id, asset_id, scan_id, live, is_first, observed_time, app, records)
      select ${access.organisationId}, "assetId", ${scanId}, live, "isFirst", ${observedTime}, app, records from given
      returning id, asset_id
    )
    update asset set history_id = added.id, live = given.live, alias = coalesce(given.alias, asset.alias),
      observed_time = ${observedTime}, modified_time = now()
    from added join given on given."assetId" = added.asset_id
    where asset.id = added.asset_id and given."isLatest"`.execute(db);
}

/** How an asset was found does not follow from its records, and stays. */
export async function replaceTerms(
  context: Context,
  assetIds: number[],
  terms: (Term & { assetId: number })[],
): Promise<void> {
  const { access } = context;
  await sql`delete from asset_term where asset_id = any(${assetIds}) and organisation_id = ${access.organisationId}
    and (source, name) is distinct from ('link', ${FOUND_THROUGH})`.execute(context.db);
  await insertTerms(context, terms);
}

export async function insertTerms(
  { db, access }: Context,
  terms: (Term & { assetId: number })[],
): Promise<void> {
  await sql`
    insert into asset_term (organisation_id, asset_id, source, name, value, detail, number, time)
    select ${access.organisationId}, * from json_to_recordset(${json(terms)}) as term(
      "assetId" integer, source text, name text, value text, detail text, number integer, time timestamptz)`.execute(
    db,
  );
}

/** The ids come from assets that the caller may see. */
export function historiesByIds({ db, access }: Context, ids: number[]): Promise<History[]> {
  return db
    .selectFrom('assetHistory')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .where('id', 'in', ids)
    .execute();
}

/** The ids of each asset's instances, the latest first. */
export function historyIds(
  { db, access }: Context,
  assetIds: number[],
): Promise<{ id: number; assetId: number }[]> {
  return db
    .selectFrom('assetHistory')
    .select(['id', 'assetId'])
    .where('organisationId', '=', access.organisationId)
    .where('assetId', 'in', assetIds)
    .orderBy('observedTime', 'desc')
    .orderBy('id', 'desc')
    .execute();
}
