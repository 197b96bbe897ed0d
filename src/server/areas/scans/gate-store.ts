import { sql, type RawBuilder } from 'kysely';
import type { RiskRating } from '@/domain/risk';
import { MAIN_TRACK } from '@/domain/scan';
import type { Context } from '../../context';
import type { Scan, StoredFinding } from './tables';
import type { Candidate } from './verdict-store';

/** A finding as one scan rated it, with what people decided about it. */
export interface TriagedSight
  extends
    Candidate,
    Pick<StoredFinding, 'customRisk' | 'dismissal' | 'dismissalReason' | 'dismissalEndTime'> {
  risk: RiskRating;
  /** Whether any other scan of the main line ever saw it. */
  hasPast: boolean;
}

/** People decide on the main line, so a finding of a side branch takes the decisions about its twin there. */
export async function triagedSights({ db, access }: Context, scanId: number): Promise<TriagedSight[]> {
  const holds = (row: string): RawBuilder<unknown> =>
    sql.raw(`${row}.dismissal is not null and coalesce(${row}.dismissal_end_time > now(), true)`);
  const decided = (column: string): RawBuilder<unknown> =>
    sql`case when ${holds('own')} then ${sql.ref(`own.${column}`)}
      when ${holds('main')} then ${sql.ref(`main.${column}`)} end as ${sql.ref(column)}`;
  const { rows } = await sql<TriagedSight>`
    select own.id, own.asset_id, own.dna, own.check_id, own.area, own.login, own.arguments_digest, own.present,
      sighting.risk, coalesce(own.custom_risk, main.custom_risk) as custom_risk,
      ${sql.join(['dismissal', 'dismissal_reason', 'dismissal_end_time'].map(decided))},
      (select true from sighting other where other.finding_id = main.id and other.scan_id <> ${scanId} limit 1)
        is not null as has_past
    from sighting join finding own on own.id = sighting.finding_id
    left join lateral (
      select * from finding where (asset_id, source, branch, dna) = (own.asset_id, own.source, ${MAIN_TRACK.branch}, own.dna)
      limit 1) main on true
    where sighting.organisation_id = ${access.organisationId} and sighting.scan_id = ${scanId}
    order by own.id`.execute(db);
  return rows;
}

export function ratingsSeen(
  { db, access }: Context,
  scanId: number,
): Promise<Pick<TriagedSight, 'assetId' | 'dna' | 'risk'>[]> {
  return db
    .selectFrom('sighting')
    .innerJoin('finding', 'finding.id', 'sighting.findingId')
    .select(['assetId', 'dna', 'sighting.risk'])
    .where('sighting.organisationId', '=', access.organisationId)
    .where('scanId', '=', scanId)
    .execute();
}

/** The main line's last finished scan of any of the assets, by the same tool, before the scan `beforeId`. */
export async function earlierMainScan(
  { db, access }: Context,
  { source, branch, revision }: Scan,
  assetIds: number[],
  beforeId: number,
): Promise<number | undefined> {
  // A pipeline that is run again must not pass on the strength of its own failed run.
  const ownCommit = branch === MAIN_TRACK.branch ? revision?.commit : undefined;
  const { rows } = await sql<{ id: number }>`
    select id from scan
    where organisation_id = ${access.organisationId} and progress = 'done'
      and source = ${source} and branch = ${MAIN_TRACK.branch}
      and id in (select scan_id from scan_asset where asset_id = any(${assetIds}))
      and (observed_time, id) < (select observed_time, id from scan where id = ${beforeId})
      ${ownCommit ? sql`and revision ->> 'commit' is distinct from ${ownCommit}` : sql``}
    order by observed_time desc, id desc limit 1`.execute(db);
  return rows[0]?.id;
}
