import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { MIGRATED_SOURCE } from '@/domain/import';
import { CAPTURE_SOURCE, MAIN_TRACK, type Track } from '@/domain/scan';
import { MANUAL_SOURCE, type CarriedHistory } from '@/domain/ticket';
import { checksMappedFrom } from '@/scan/import/rule-map';
import type { Context } from '../../context';
import type { Scan, StoredFinding } from './tables';

export type Candidate = Pick<
  StoredFinding,
  'id' | 'assetId' | 'dna' | 'checkId' | 'area' | 'login' | 'argumentsDigest' | 'present'
>;

/** A scan, or an import that has not been made. */
export type Look = Track & { id: number | null; observedTime: Date };

function candidates(
  { db, access }: Context,
  look: Look,
  assetIds: number[],
  among: RawBuilder<SqlBool>,
): Promise<Candidate[]> {
  return db
    .selectFrom('finding')
    .select(['id', 'assetId', 'dna', 'checkId', 'area', 'login', 'argumentsDigest', 'present'])
    .where(sql`organisation_id + 0`, '=', access.organisationId)
    .where('assetId', '=', sql<number>`any(${assetIds})`)
    .where('branch', '=', look.branch)
    .where('judgedTime', '<=', look.observedTime)
    .where(among)
    .execute();
}

/** Findings of the look's own track that it did not see, and that no later scan has judged. */
export function unseenFindings(context: Context, look: Look, assetIds: number[]): Promise<Candidate[]> {
  const unseen =
    look.id === null
      ? sql`present`
      : sql`judged_scan_id is distinct from ${look.id}
    and (select true from sighting where scan_id = ${look.id} and finding_id = finding.id) is null`;
  return candidates(context, look, assetIds, sql`source = ${look.source} and ${unseen}`);
}

/**
 * Findings of other tracks that the look may answer for. Our scans answer for imported findings whose rule maps
 * to a check, and a tool's import for its own findings that came by way of DefectDojo.
 */
export function adoptedFindings(
  context: Context,
  look: Look,
  assetIds: number[],
  checkIds: string[],
): Promise<Candidate[]> {
  const among =
    look.source === MAIN_TRACK.source
      ? sql`source not in (${look.source}, 'browser', ${CAPTURE_SOURCE}, ${MANUAL_SOURCE}) and check_id = any(${checkIds})`
      : sql`source = ${MIGRATED_SOURCE} and source <> ${look.source}
          and (starts_with(check_id, ${`${look.source}:`}) or check_id = any(${checksMappedFrom(look.source)}))`;
  return candidates(context, look, assetIds, sql`present and ${among}`);
}

export function spotsSeen(
  { db, access }: Context,
  scanId: number,
): Promise<Pick<Candidate, 'assetId' | 'checkId' | 'area'>[]> {
  return db
    .selectFrom('finding')
    .select(['assetId', 'checkId', 'area'])
    .distinct()
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', sql<number>`any(array(select finding_id from sighting where scan_id = ${scanId}))`)
    .execute();
}

export async function markGone({ db, access }: Context, scan: Scan, findingIds: number[]): Promise<void> {
  await db
    .updateTable('finding')
    .set({ present: false, judgedScanId: scan.id, judgedTime: scan.observedTime })
    .where(sql`organisation_id + 0`, '=', access.organisationId)
    .where('id', '=', sql<number>`any(${findingIds})`)
    .execute();
}

/** What was decided in DefectDojo about the very findings that this import of their tool has just created. */
export async function migratedDismissals(
  { db, access }: Context,
  scan: Scan,
  migratedIds: number[],
): Promise<CarriedHistory[]> {
  const { rows } = await sql<{ entry: CarriedHistory }>`
    with old as materialized (select * from finding where id = any(${migratedIds}) and dismissal is not null)
    select distinct on (own.id) json_strip_nulls(json_build_object('findingId', own.id, 'dismissal', json_build_object(
      'kind', old.dismissal, 'reason', old.dismissal_reason, 'endTime', old.dismissal_end_time))) as entry
    from old join finding own on (own.asset_id, own.check_id, own.area) = (old.asset_id, old.check_id, old.area)
    where own.organisation_id = ${access.organisationId} and own.judged_scan_id = ${scan.id}
      and own.source = ${scan.source} and own.first_seen_time = ${scan.observedTime}
      and own.place - 'item' - 'url' = old.place - 'item' - 'url'
      and coalesce(own.place ->> 'item', '') = regexp_replace(old.place ->> 'item', ' ?DefectDojo [^ ]+$', '')`.execute(
    db,
  );
  return rows.map(({ entry }) => entry);
}
