// A table that has just been filled has no statistics yet, so each step is written as a look-up by index.
// `organisation_id + 0` keeps the planner from walking all of an organisation's findings instead.
import { sql } from 'kysely';
import type { IdentifiedFinding } from '@/domain/finding';
import type { ImportCounts } from '@/domain/import';
import type { Track } from '@/domain/scan';
import type { Context } from '../../context';
import { json } from '../../db/json';
import { localRating } from './override-store';
import type { Scan, StoredFinding } from './tables';

export interface Seen extends IdentifiedFinding {
  assetId: number;
  area: string;
  login?: string;
  argumentsDigest?: string;
  digest: string;
  /** False when a later scan has already examined the place, so that this sighting is only history. */
  current: boolean;
}

export type Known = Pick<StoredFinding, 'id' | 'dna' | 'digest' | 'present'>;

/** Those of the findings that the track already has, by `dna`. */
export async function knownFindings(
  { db, access }: Context,
  { source, branch }: Track,
  wanted: Pick<Seen, 'assetId' | 'dna'>[],
): Promise<Map<string, Known>> {
  const { rows } = await sql<{ known: [number, string, string | null, boolean][] | null }>`
    select json_agg(json_build_array(id, wanted.dna, digest, present)) as known
    from unnest(${wanted.map(({ assetId }) => assetId)}::integer[], ${wanted.map(({ dna }) => dna)}::text[]) wanted (asset_id, dna),
      lateral (
        select id, digest, present, organisation_id from finding
        where (asset_id, source, branch, dna) = (wanted.asset_id, ${source}, ${branch}, wanted.dna) limit 1) found
    where organisation_id = ${access.organisationId}`.execute(db);
  return new Map(rows[0]?.known?.map(([id, dna, digest, present]) => [dna, { id, dna, digest, present }]));
}

/** The findings on these assets whose tickets people have marked Fixed or Closed. */
export async function claimedFixed({ db, access }: Context, assetIds: number[]): Promise<Set<number>> {
  const { rows } = await sql<{ ids: number[] | null }>`
    select array_agg(finding_id) as ids from ticket_finding
    where ticket_id = any(array(
        select id from ticket where organisation_id = ${access.organisationId} and status in ('FIXED', 'CLOSED')
          and id = any(array(select ticket_id from ticket_asset where asset_id = any(${assetIds})))))
      and (select dismissal from finding where id = finding_id) is null`.execute(db);
  return new Set(rows[0]?.ids);
}

/** Records that the scan saw findings exactly as they are stored, without sending their text again. */
export async function confirmFindings({ db, access }: Context, scan: Scan, ids: number[]): Promise<number[]> {
  if (ids.length === 0) return [];
  const { rows } = await sql<{ ids: number[] | null }>`
    with confirmed as (
      update finding set present = true, judged_scan_id = ${scan.id}, judged_time = ${scan.observedTime},
        last_seen_time = ${scan.observedTime}
      where id = any(${ids}) and organisation_id + 0 = ${access.organisationId} and judged_time <= ${scan.observedTime}
      returning organisation_id, id, risk, confidence, message, evidence
    ), sighted as (
      insert into sighting (organisation_id, scan_id, finding_id, risk, confidence, message, evidence)
      select organisation_id, ${scan.id}, id, risk, confidence, message, evidence from confirmed
      on conflict do nothing
    )
    select array_agg(id) as ids from confirmed`.execute(db);
  return rows[0]?.ids ?? [];
}

export async function recordSightings({ db, access }: Context, scan: Scan, batch: Seen[]): Promise<void> {
  if (batch.length === 0) return;
  const { organisationId } = access;
  const observed = sql`${scan.observedTime}::timestamptz`;
  await sql`
    with seen as materialized (
      select *, ${localRating('given."checkId"', 'given.confidence')} as local_risk from jsonb_to_recordset(${json(batch)}) as given (
        "assetId" integer, dna text, "checkId" text, place jsonb, area text, login text, title text, risk text,
        confidence text, cwe integer[], message text, evidence jsonb, description text, recommendation text,
        cvss text, "cvssScore" double precision, digest text, library text, "argumentsDigest" text, current boolean)
    ), saved as (
      insert into finding (organisation_id, asset_id, source, branch, dna, check_id, place, area, login, title, risk,
        base_risk, confidence, cwe, message, evidence, description, recommendation, cvss, cvss_score, digest, library,
        arguments_digest, present, judged_scan_id, judged_time, first_seen_time, last_seen_time)
      select ${organisationId}, "assetId", ${scan.source}, ${scan.branch}, dna, "checkId", place, area, login, title,
        coalesce(local_risk, risk), case when local_risk is not null then risk end,
        confidence, cwe, message, evidence, description, recommendation, cvss, "cvssScore", digest, library,
        "argumentsDigest", current, case when current then ${scan.id}::integer end, ${observed}, ${observed}, ${observed}
      from seen
      on conflict (asset_id, source, branch, dna) do update
      set (login, title, risk, base_risk, confidence, cwe, message, evidence, description, recommendation, cvss, cvss_score, digest,
          library, arguments_digest, present, judged_scan_id, judged_time, last_seen_time)
        = (excluded.login, excluded.title, excluded.risk, excluded.base_risk, excluded.confidence, excluded.cwe, excluded.message,
          excluded.evidence, excluded.description, excluded.recommendation, excluded.cvss, excluded.cvss_score,
          excluded.digest, excluded.library, excluded.arguments_digest, true, excluded.judged_scan_id,
          excluded.judged_time, excluded.last_seen_time)
      where excluded.present and excluded.judged_time >= finding.judged_time
      returning id, asset_id, dna
    )
    insert into sighting (organisation_id, scan_id, finding_id, risk, confidence, message, evidence)
    select ${organisationId}, ${scan.id}, coalesce(saved.id, (
        select id from finding
        where (asset_id, source, branch, dna) = (seen."assetId", ${scan.source}, ${scan.branch}, seen.dna))),
      coalesce(local_risk, risk), confidence, message, evidence
    from seen left join saved on (saved.asset_id, saved.dna) = (seen."assetId", seen.dna)
    on conflict do nothing`.execute(db);
}

/** A finding reads as in the last build that had it, so a mapping file that comes after the fix still restores its names. */
export async function rewordFindings({ db, access }: Context, scan: Scan, batch: Seen[]): Promise<void> {
  if (batch.length === 0) return;
  await sql`
    update finding set (message, evidence, digest) = (seen.message, seen.evidence, null)
    from jsonb_to_recordset(${json(batch)}) as seen ("assetId" integer, dna text, message text, evidence jsonb)
    where (asset_id, source, branch, finding.dna) = (seen."assetId", ${scan.source}, ${scan.branch}, seen.dna)
      and organisation_id + 0 = ${access.organisationId} and last_seen_time <= ${scan.observedTime}`.execute(
    db,
  );
}

export async function addCounts(
  { db, access }: Context,
  scanId: number,
  more: Partial<ImportCounts>,
): Promise<void> {
  const { created = 0, verified = 0, reopened = 0, untouched = 0 } = more;
  await sql`
    update scan set created_count = created_count + ${created}, verified_count = verified_count + ${verified},
      reopened_count = reopened_count + ${reopened}, untouched_count = untouched_count + ${untouched}
    where organisation_id = ${access.organisationId} and id = ${scanId}`.execute(db);
}
