import { sql } from 'kysely';
import { MAIN_TRACK } from '@/domain/scan';
import { visible } from '../../access';
import type { Context } from '../../context';
import { lockUntilCommit } from '../../db/lock';
import type { Database } from '../../db/tables';
import type { Distribution } from './tables';

/** In any organisation that is not archived: a sender has only the id and the token. */
export async function findDistribution(db: Database, id: number): Promise<Distribution | undefined> {
  const found = await db
    .selectFrom('integration')
    .innerJoin('organisation', 'organisation.id', 'integration.organisationId')
    .selectAll('integration')
    .where('integration.id', '=', id)
    .where('kind', '=', 'APP_DISTRIBUTION')
    .where('archivedTime', 'is', null)
    .executeTakeFirst();
  return found as Distribution | undefined;
}

/** Builds of one integration take turns, so that two copies cannot both be the first. */
export async function lockIntake({ db }: Context, integrationId: number): Promise<void> {
  await lockUntilCommit(db, 'distribution', integrationId);
}

/** The scan that the same event, or the same file on the same branch, has started. One that failed or was stopped is none. */
export async function earlierScanId(
  { db, access }: Context,
  integrationId: number,
  same: { eventKey: string } | { hash: string; branch: string },
): Promise<number | undefined> {
  const matches =
    'eventKey' in same
      ? sql`event_key = ${same.eventKey}`
      : sql`branch = ${same.branch} and exists (select from file where file.id = file_id and hash = ${same.hash})`;
  const { rows } = await sql<{ id: number }>`
    select id from distributed_build join scan on scan.id = scan_id
    where scan.organisation_id = ${access.organisationId} and integration_id = ${integrationId}
      and progress not in ('error', 'stopped') and ${matches}
    order by id desc limit 1`.execute(db);
  return rows[0]?.id;
}

export async function insertBuild(
  { db, access }: Context,
  build: { integrationId: number; scanId: number; eventKey?: string },
): Promise<void> {
  await db
    .insertInto('distributedBuild')
    .values({ ...build, organisationId: access.organisationId })
    .execute();
}

export interface DistributedScan {
  integrationId: number;
  /** Null until the scan has read the app. */
  assetId: number | null;
}

export async function findDistributedScan(
  { db, access }: Context,
  scanId: number,
): Promise<DistributedScan | undefined> {
  const { rows } = await sql<DistributedScan>`
    select integration_id, asset_id from distributed_build left join scan_asset using (scan_id)
    where distributed_build.organisation_id = ${access.organisationId} and scan_id = ${scanId}`.execute(db);
  return rows[0];
}

/** For each of the assets that the caller may see: the finished scan of the main line's last distributed build. */
export async function latestDistributed(
  { db, access }: Context,
  assetIds: number[],
  integrationId?: number,
): Promise<{ name: string; scanId: number }[]> {
  const { rows } = await sql<{ name: string; scanId: number }>`
    select distinct on (asset.id) asset.key as name, scan_id
    from asset join scan_asset on asset_id = asset.id join distributed_build using (scan_id) join scan on scan.id = scan_id
    where ${visible(access, 'asset')} and asset.id = any(${assetIds})
      and progress = 'done' and branch = ${MAIN_TRACK.branch}
      and ${integrationId === undefined ? sql`true` : sql`integration_id = ${integrationId}`}
    order by asset.id, scan.observed_time desc, scan_id desc`.execute(db);
  return rows;
}

export async function monitorIdOf(
  { db, access }: Context,
  integrationId: number,
): Promise<number | undefined> {
  const found = await db
    .selectFrom('distributionMonitor')
    .select('monitorId')
    .where('organisationId', '=', access.organisationId)
    .where('integrationId', '=', integrationId)
    .executeTakeFirst();
  return found?.monitorId;
}

export async function saveMonitorId(
  { db, access }: Context,
  integrationId: number,
  monitorId: number,
): Promise<void> {
  await db
    .insertInto('distributionMonitor')
    .values({ organisationId: access.organisationId, integrationId, monitorId })
    .execute();
}
