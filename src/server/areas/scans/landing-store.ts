import { sql } from 'kysely';
import type { Coverage } from '@/domain/coverage';
import { RISK_RATINGS, type RiskRating } from '@/domain/risk';
import type { Context } from '../../context';
import { json } from '../../db/json';
import { lockUntilCommit } from '../../db/lock';
import { positionIn } from '../../db/paging';
import type { Scan, ScanAsset } from './tables';

export async function insertScanAssets(
  { db, access }: Context,
  rows: Omit<ScanAsset, 'organisationId'>[],
): Promise<void> {
  const values = rows.map((row) => ({
    ...row,
    organisationId: access.organisationId,
    observation: json(row.observation),
    coverage: json(row.coverage),
  }));
  await db.insertInto('scanAsset').values(values).execute();
}

/** For a scan that is retried after its landing broke off. The findings that it stored count as an earlier scan's. */
export async function forgetLanding({ db, access }: Context, scanId: number): Promise<void> {
  const ours = sql`organisation_id = ${access.organisationId}`;
  await sql`
    with sightings as (delete from sighting where ${ours} and scan_id = ${scanId}),
      parts as (delete from scan_asset where ${ours} and scan_id = ${scanId} returning asset_id),
      findings as (
        update finding set judged_scan_id = null
        where ${ours} and judged_scan_id = ${scanId} and asset_id in (select asset_id from parts))
    update scan set (created_count, verified_count, reopened_count, untouched_count) = (0, 0, 0, 0)
    where ${ours} and id = ${scanId}`.execute(db);
}

/** Seals and finishes of one organisation take turns, so that each sees who is waiting. */
export async function lockLandings({ db, access }: Context): Promise<void> {
  await lockUntilCommit(db, 'landings', access.organisationId);
}

/** Marks, and returns, each waiting scan that shares no asset with one ahead of it. */
export async function admitWaitingScans({ db, access }: Context): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    update scan set landing = 'applying'
    where organisation_id = ${access.organisationId} and landing = 'waiting' and not exists (
      select from scan ahead
      join scan_asset theirs on theirs.scan_id = ahead.id
      join scan_asset ours on ours.asset_id = theirs.asset_id and ours.scan_id = scan.id
      where ahead.organisation_id = scan.organisation_id and ahead.landing is not null
        and (ahead.landing = 'applying' or (ahead.sealed_time, ahead.id) < (scan.sealed_time, scan.id))
    )
    returning id`.execute(db);
  return rows.map(({ id }) => id);
}

/** What finished scans of the same track saw of this scan's assets, later than this scan did. */
export function newerCoverage(
  { db, access }: Context,
  scan: Scan,
): Promise<{ assetId: number; coverage: Coverage[] }[]> {
  return db
    .selectFrom('scanAsset')
    .innerJoin('scan', 'scan.id', 'scanAsset.scanId')
    .select(['assetId', 'coverage'])
    .where('scan.organisationId', '=', access.organisationId)
    .where('assetId', 'in', db.selectFrom('scanAsset').select('assetId').where('scanId', '=', scan.id))
    .where((eb) => eb.and({ progress: 'done', source: scan.source, branch: scan.branch }))
    .where('observedTime', '>', scan.observedTime)
    .execute();
}

export async function worstSighting(
  { db, access }: Context,
  scanId: number,
): Promise<RiskRating | undefined> {
  const worst = await db
    .selectFrom('sighting')
    .select('risk')
    .where('organisationId', '=', access.organisationId)
    .where('scanId', '=', scanId)
    .orderBy(positionIn(RISK_RATINGS, 'risk'))
    .limit(1)
    .executeTakeFirst();
  return worst?.risk;
}
