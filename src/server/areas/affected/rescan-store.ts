import { sql } from 'kysely';
import type { Context } from '../../context';
import type { Subject } from './tables';

const IS_WAITING = sql`scan_id is null and problem is null`;
const IS_UNFINISHED = sql`progress in ('not_started', 'in_progress')`;

/** Gives the subjects to a job, but for those whose rescan is still to come or under way. Returns how many it gave. */
export async function queueRescans(
  { db, access }: Context,
  question: string,
  jobId: string,
  subjects: Subject[],
): Promise<number> {
  const { rows } = await sql`
    insert into affected_rescan as rescan (organisation_id, question, job_id, asset_id, build_id)
    select ${access.organisationId}, ${question}, ${jobId}::uuid, asset_id, build_id
    from unnest(${subjects.map(({ assetId }) => assetId)}::int[], ${subjects.map(({ buildId }) => buildId)}::int[]) wanted (asset_id, build_id)
    where exists (select from asset where id = asset_id)
    on conflict (asset_id, question, coalesce(build_id, 0)) do update set job_id = excluded.job_id, scan_id = null, problem = null
    -- A scan or a job that was made this moment cannot be seen yet, so only a visible end frees the row.
    where rescan.problem is not null
      or exists (select from scan where id = rescan.scan_id and not ${IS_UNFINISHED})
      or rescan.scan_id is null and (rescan.job_id is null or exists (select from job where id = rescan.job_id and end_time is not null))
    returning 1`.execute(db);
  return rows.length;
}

export interface Tally {
  total: number;
  waiting: number;
  /** Scans that run or are next. Those that wait for a scan window are not. */
  busy: number;
  unfinished: number;
  skipped: number;
  /** The reason for one of those skipped. */
  problem: string | null;
}

export async function tallyRescans({ db, access }: Context, jobId: string): Promise<Tally> {
  const { rows } = await sql<Tally>`
    select count(*)::int as total, count(*) filter (where ${IS_WAITING})::int as waiting,
      count(*) filter (where ${IS_UNFINISHED} and wait_time is null)::int as busy,
      count(*) filter (where ${IS_UNFINISHED})::int as unfinished, count(problem)::int as skipped, min(problem) as problem
    from affected_rescan rescan left join scan on scan.id = scan_id
    where rescan.organisation_id = ${access.organisationId} and rescan.job_id = ${jobId}`.execute(db);
  return rows[0] as Tally;
}

export interface WaitingRescan extends Subject {
  id: number;
  /** The latest scan that holds the build's file, or else one whose rescan says that retention removed it. */
  buildScanId: number | null;
}

export async function waitingRescans(
  { db, access }: Context,
  jobId: string,
  limit: number,
): Promise<WaitingRescan[]> {
  const { rows } = await sql<WaitingRescan>`
    select id, asset_id, build_id, (
      select id from scan where build_id = rescan.build_id and (file_id is not null or pruned_hash is not null)
        and type in ('android', 'ios') order by file_id is null, id desc limit 1) as build_scan_id
    from affected_rescan rescan where organisation_id = ${access.organisationId} and job_id = ${jobId} and ${IS_WAITING}
    order by id limit ${limit}`.execute(db);
  return rows;
}

export async function settleRescan(
  { db, access }: Context,
  id: number,
  outcome: { scanId: number } | { problem: string },
): Promise<void> {
  await db
    .updateTable('affectedRescan')
    .set(outcome)
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .execute();
}
