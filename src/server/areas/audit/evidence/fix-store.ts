import { sql } from 'kysely';
import type { AssetRef } from '@/domain/asset';
import { EVERY_RULE, type Coverage } from '@/domain/coverage';
import { MIGRATED_SOURCE } from '@/domain/import';
import type { Place } from '@/domain/place';
import { CAPTURE_SOURCE, MAIN_TRACK } from '@/domain/scan';
import { MANUAL_SOURCE } from '@/domain/ticket';
import type { Survey } from './sheet';

const STEP = 100;
const LOOKS_PER_FINDING = 200;

/** The moment at which a ticket became Fixed & Verified. */
export interface Verification {
  id: number;
  key: string;
  createdTime: Date;
}

export function verifications(
  { context, start, end }: Survey,
  afterId: number,
): Promise<{ rows: Verification[] }> {
  return sql<Verification>`
    select edit.id, key, edit.created_time from ticket_edit edit join ticket on ticket.id = ticket_id
    where edit.organisation_id = ${context.access.organisationId} and edit_type = 'STATUS' and value = 'FIXED_VERIFIED'
      and edit.created_time >= ${start} and edit.created_time < ${end} and edit.id > ${afterId}
    order by edit.id limit ${STEP}`.execute(context.db);
}

/** A scan of the finding's asset that came after its last sighting. */
export interface Look {
  scanId: number;
  source: string;
  profile: string;
  sealedTime: string;
  buildHash: string | null;
  /** The entries of the finding's check, and those for all of a tool's rules. */
  coverage: Coverage[];
}

export interface Retest {
  message: string;
  file: string | null;
  hash: string | null;
}

export interface FixedFinding extends AssetRef {
  verificationId: number;
  id: number;
  title: string;
  risk: string;
  checkId: string;
  place: Place;
  area: string;
  login: string | null;
  argumentsDigest: string | null;
  dna: string;
  lastScanId: number | null;
  lastSeenTime: Date | null;
  wasDismissed: boolean;
  /** Oldest first. */
  looks: Look[] | null;
  /** Of all the ticket's findings, the newest first. */
  retests: Retest[] | null;
}

/** A finding's own row tells only of the latest scan, so the sightings and coverage up to that moment are read again. */
export function findingsAt(
  { context }: Survey,
  verificationIds: number[],
  after?: FixedFinding,
): Promise<{ rows: FixedFinding[] }> {
  const speaksForIt = sql`(scan.source = finding.source or (
    (finding.source = ${MIGRATED_SOURCE} or scan.source = ${MAIN_TRACK.source}
      and finding.source not in ('browser', ${CAPTURE_SOURCE}, ${MANUAL_SOURCE}))
    and not exists (select from sighting join finding other on other.id = finding_id where sighting.scan_id = scan.id
      and (other.asset_id, other.check_id, other.area) = (finding.asset_id, finding.check_id, finding.area))))`;
  return sql<FixedFinding>`
    with wanted as materialized (
      select edit.id as edit_id, finding_id as wanted_id
      from ticket_edit edit join ticket_finding using (ticket_id) join finding on finding.id = finding_id
      where edit.organisation_id = ${context.access.organisationId} and edit.id = any(${verificationIds})
        and first_seen_time <= edit.created_time
        and (edit.id, finding_id) > (${after?.verificationId ?? 0}, ${after?.id ?? 0})
      order by 1, 2 limit ${STEP})
    select edit.id as verification_id, finding.id, finding.title,
      finding.risk, check_id, place, area, login, arguments_digest, dna, asset.kind, asset.key, asset.zone,
      last.scan_id as last_scan_id, seen.time as last_seen_time,
      exists (select from decision where ticket_id = edit.ticket_id and finding.id = any(finding_ids)
        and state <> 'REJECTED' and created_time <= edit.created_time) as was_dismissed,
      (select json_agg(look order by observed_time, "scanId") from (
        select scan.id as "scanId", scan.source, profile, observed_time, sealed_time as "sealedTime",
          (select hash from build where id = build_id) as "buildHash",
          jsonb_path_query_array(coverage, '$[*] ? (@.checkId == $own || @.checkId == $all)',
            jsonb_build_object('own', check_id, 'all', ${EVERY_RULE}::text)) as coverage
        from scan_asset join scan on scan.id = scan_asset.scan_id
        where scan_asset.asset_id = finding.asset_id and scan.branch = finding.branch and sealed_time <= edit.created_time
          and (observed_time, scan.id) > (coalesce(seen.time, first_seen_time), coalesce(last.scan_id, 0))
          and not exists (select from sighting where sighting.scan_id = scan.id and finding_id = finding.id)
          and ${speaksForIt}
        order by observed_time desc, scan.id desc limit ${LOOKS_PER_FINDING}) look) as looks,
      (select json_agg(json_build_object('message', message, 'file', file.name, 'hash', file.hash) order by retest.id desc)
        from ticket_edit retest
        left join (ticket_attachment proof join file on file.id = file_id)
          on proof.ticket_id = retest.ticket_id and is_proof and file.created_time = retest.created_time
        where finding.source = ${MANUAL_SOURCE} and retest.ticket_id = edit.ticket_id and retest.edit_type = 'VERIFICATION'
          and retest.created_time <= edit.created_time) as retests
    from wanted join ticket_edit edit on edit.id = edit_id join finding on finding.id = wanted_id
      join asset on asset.id = finding.asset_id
      left join lateral (select scan_id, observed_time from sighting join scan on scan.id = scan_id
        where finding_id = finding.id and sealed_time <= edit.created_time
        order by observed_time desc, scan_id desc limit 1) last on true,
      lateral (select greatest(last.observed_time,
        case when last_seen_time <= edit.created_time then last_seen_time end) as time) seen
    order by edit.id, finding.id`.execute(context.db);
}
