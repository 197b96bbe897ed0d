import { sql, type Insertable, type RawBuilder, type SqlBool } from 'kysely';
import type { BuildState } from '@/domain/build';
import { TICKET_RATINGS } from '@/domain/remediation-policy';
import type { RiskRating } from '@/domain/risk';
import { visible, type Access } from '../../access';
import type { Context } from '../../context';
import { IS_CURRENT } from './current-build';
import { fetchPage, type Page, type Paging } from '../../db/paging';
import type { Tables } from '../../db/tables';
import type { Build } from './tables';

function visibleBuilds(access: Access): RawBuilder<SqlBool> {
  return sql`exists (select from asset where asset.id = build.asset_id and ${visible(access, 'asset')})`;
}

export interface BuildFilter extends Paging {
  assetId: number;
  states?: BuildState[] | null;
}

export function listBuilds({ db, access }: Context, filter: BuildFilter): Promise<Page<Build>> {
  let query = db
    .selectFrom('build')
    .selectAll()
    .where(visibleBuilds(access))
    .where('assetId', '=', filter.assetId);
  if (filter.states?.length) query = query.where('state', 'in', filter.states);
  return fetchPage(query.orderBy('uploadTime', 'desc').orderBy('id', 'desc'), filter);
}

export function buildsByIds({ db, access }: Context, ids: number[]): Promise<Build[]> {
  return db.selectFrom('build').selectAll().where(visibleBuilds(access)).where('id', 'in', ids).execute();
}

export function setBuildState(
  { db, access }: Context,
  id: number,
  state: BuildState,
): Promise<Build | undefined> {
  return db
    .updateTable('build')
    .set({ state, stateTime: new Date(), stateUserId: access.userId })
    .where(visibleBuilds(access))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
}

export interface BuildFacts {
  id: number;
  current: boolean;
  /** Its latest finished Full Scan, or else its latest finished scan. */
  scanId: number | null;
  prunedTime: Date | null;
}

export async function factsOfBuilds({ db, access }: Context, ids: number[]): Promise<BuildFacts[]> {
  const { rows } = await sql<BuildFacts>`
    select id, ${IS_CURRENT} as current, (
      select id from scan where build_id = build.id and progress = 'done'
      order by profile = 'Full Scan' desc, id desc limit 1) as scan_id, (
      select max(app_pruned_time) from scan where build_id = build.id having count(file_id) = 0) as pruned_time
    from build where organisation_id = ${access.organisationId} and id = any(${ids})`.execute(db);
  return rows;
}

/** The findings to fix that each build has, by rating. */
export async function risksOfBuilds(
  { db, access }: Context,
  ids: number[],
): Promise<{ buildId: number; risk: RiskRating; count: number }[]> {
  const { rows } = await sql<{ buildId: number; risk: RiskRating; count: number }>`
    select build_id, coalesce(custom_risk, risk) as risk, count(*)::int
    from build_finding join finding on finding.id = finding_id
    where build_finding.organisation_id = ${access.organisationId} and build_id = any(${ids})
      and coalesce(custom_risk, risk) = any(${TICKET_RATINGS}) and dismissal is null
    group by 1, 2`.execute(db);
  return rows;
}

/** A file that is uploaded again is the same build. */
export async function saveBuild(
  { db, access }: Context,
  build: Omit<Insertable<Tables['build']>, 'organisationId'>,
): Promise<number> {
  const { id } = await db
    .insertInto('build')
    .values({ ...build, organisationId: access.organisationId })
    .onConflict((conflict) =>
      conflict
        .columns(['assetId', 'hash'])
        .doUpdateSet({ uploadTime: sql`greatest(build.upload_time, excluded.upload_time)` }),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export interface BuildTimes {
  current: boolean;
  /** The latest moment of which a sealed scan of this build speaks, and the same for the app's other builds. */
  own: Date;
  others: Date | null;
}

export async function timesOfBuild({ db, access }: Context, id: number): Promise<BuildTimes | undefined> {
  const { rows } = await sql<BuildTimes>`
    select ${IS_CURRENT} as current, greatest(upload_time, own) as own, others from build, lateral (
      select max(observed_time) filter (where build_id = build.id) as own,
        max(observed_time) filter (where build_id <> build.id) as others
      from scan join scan_asset on scan_id = scan.id where scan_asset.asset_id = build.asset_id) seen
    where organisation_id = ${access.organisationId} and id = ${id}`.execute(db);
  return rows[0];
}

/** For the checks that the scan ran in full, its findings replace the build's. For the others they add to them. */
export async function recordBuildFindings(
  { db, access }: Context,
  { buildId, scanId, examined }: { buildId: number; scanId: number; examined: string[] },
): Promise<void> {
  await sql`
    with own as (
      update build set examined_checks = array(select distinct unnest(examined_checks || ${examined}::text[]))
      where organisation_id = ${access.organisationId} and id = ${buildId} returning id
    ), gone as (
      delete from build_finding where build_id = (select id from own)
        and (select check_id from finding where id = finding_id) = any(${examined})
        and not exists (select from sighting where scan_id = ${scanId} and sighting.finding_id = build_finding.finding_id)
    )
    insert into build_finding (organisation_id, build_id, finding_id)
    select organisation_id, own.id, finding_id from own, sighting where scan_id = ${scanId}
    on conflict do nothing`.execute(db);
}

/** A build goes with its last scan, unless it has been marked: tickets speak of those. */
export async function deleteUnusedBuild({ db, access }: Context, id: number): Promise<void> {
  await sql`
    delete from build where organisation_id = ${access.organisationId} and id = ${id} and state = 'UNRELEASED'
      and not exists (select from scan where build_id = build.id)`.execute(db);
}
