// An app's bytes are stored once for all of their scans, so they are due only when each of those is.
import { sql } from 'kysely';
import { MAIN_TRACK } from '@/domain/scan';
import type { Context } from '../../../context';
import { IS_CURRENT } from '../current-build';
import { endedBefore } from './age';

export interface DueApp {
  hash: string;
  size: number;
  scanIds: number[];
}

const LATER_SCANS = sql`select from scan_asset other join scan later on later.id = other.scan_id
  where other.asset_id = own.asset_id and later.observed_time > scan.observed_time and later.file_id is not null
    and later.type = scan.type and later.source = scan.source and later.branch = scan.branch`;

/** Monitors and rules rescan the latest file that an app has, or the latest that one distribution delivered. */
const IS_RESCANNED = sql`scan.source = ${MAIN_TRACK.source} and scan.branch = ${MAIN_TRACK.branch} and exists (
  select from scan_asset own left join distributed_build delivered using (scan_id) where own.scan_id = scan.id
    and not exists (${LATER_SCANS} and (delivered.integration_id is null or later.progress = 'done' and exists (
      select from distributed_build where scan_id = later.id and integration_id = delivered.integration_id))))`;

export async function dueApps({ db, access }: Context, days: number, among?: string[]): Promise<DueApp[]> {
  const isWanted = among ? sql`hash = any(${among})` : sql`true`;
  const { rows } = await sql<DueApp>`
    select hash, max(size) as size, array_agg(scan.id order by scan.id) as scan_ids
    from scan join file on file.id = scan.file_id
    where scan.organisation_id = ${access.organisationId} and type in ('android', 'ios') and ${isWanted}
      and hash not in (
        select hash from build where organisation_id = ${access.organisationId} and ${isWanted}
          and (${IS_CURRENT} or exists (select from live_build where id = build.id)))
    group by hash
    having bool_and(${endedBefore(days)} and not (${IS_RESCANNED}) and not exists (
      select from ui_trial join job on job.id = ui_trial.job_id
      where ui_trial.organisation_id = scan.organisation_id and job.end_time is null and setup -> 'scanId' = to_jsonb(scan.id)))
    order by min(scan.id)`.execute(db);
  return rows;
}

/** Makes a rescan of these scans, and the marking of these builds, wait for the transaction. */
export async function lockApps({ db, access }: Context, scanIds: number[], hashes: string[]): Promise<void> {
  const ours = sql`organisation_id = ${access.organisationId}`;
  await sql`select from scan where ${ours} and id = any(${scanIds}) order by id for no key update`.execute(
    db,
  );
  await sql`select from build where ${ours} and hash = any(${hashes}) order by id for share`.execute(db);
}

/** SBOMs stay: they are small, and decide whether a later build can verify what they showed. */
export async function removeApps({ db, access }: Context, scanIds: number[]): Promise<void> {
  const ours = sql`organisation_id = ${access.organisationId}`;
  const { rows } = await sql<{ id: number }>`
    update scan set file_id = null, pruned_hash = file.hash, app_pruned_time = now() from file
    where file.id = scan.file_id and scan.${ours} and scan.id = any(${scanIds}) returning file.id`.execute(
    db,
  );
  await sql`
    delete from file where ${ours} and id = any(${rows.map(({ id }) => id)}::integer[]
      || array(select file_id from scan_file where scan_id = any(${scanIds}) and role = 'mapping'))`.execute(
    db,
  );
}
