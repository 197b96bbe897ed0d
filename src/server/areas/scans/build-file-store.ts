import { sql } from 'kysely';
import type { Context } from '../../context';
import type { StoredFile } from '../../files/files';
import { SCANNED_HASH } from './retention/pruned';
import { visibleScans } from './scan-store';
import type { FileRole, Scan } from './tables';

export type ScanFile = StoredFile & { scanId: number; role: FileRole };

export function filesOfScans({ db, access }: Context, scanIds: number[]): Promise<ScanFile[]> {
  return db
    .selectFrom('scanFile')
    .innerJoin('file', 'file.id', 'scanFile.fileId')
    .selectAll('file')
    .select(['scanId', 'role'])
    .where('scanFile.organisationId', '=', access.organisationId)
    .where('scanId', 'in', scanIds)
    .orderBy('file.id')
    .execute();
}

/** The latest other scan of the same bytes. One that failed, perhaps for its files, counts only if it is `repeatedId`. */
export async function earlierScanOfFile(
  { db, access }: Context,
  { id, fileId, repeatedId }: { id: number; fileId: number; repeatedId: number | null },
): Promise<number | undefined> {
  const hash = sql`(select hash from file where id = ${fileId})`;
  const { rows } = await sql<{ id: number }>`
    select id from scan where ${visibleScans(access)} and id <> ${id} and (progress <> 'error' or id = ${repeatedId})
      and (file_id = any(array(select id from file where hash = ${hash})) or pruned_hash = ${hash})
    order by id desc limit 1`.execute(db);
  return rows[0]?.id;
}

export async function insertScanFile(
  { db, access }: Context,
  row: { scanId: number; fileId: number; role: FileRole },
): Promise<void> {
  await db
    .insertInto('scanFile')
    .values({ ...row, organisationId: access.organisationId })
    .execute();
}

/** If the scan has no SBOM: those of the checks with an open finding that was last seen in another file, with one. */
export async function checksOwedAnSbom(
  { db, access }: Context,
  scan: Scan,
  assetId: number,
  checkIds: string[],
): Promise<string[]> {
  const { rows } = await sql<{ checkId: string }>`
    select distinct check_id from finding join scan on scan.id = judged_scan_id
    where finding.organisation_id = ${access.organisationId} and asset_id = ${assetId} and finding.branch = ${scan.branch}
      and check_id = any(${checkIds}) and present and dismissal is null
      and ${SCANNED_HASH} <> (select hash from file where id = ${scan.fileId})
      and exists (select from scan_file where scan_id = scan.id and role = 'sbom')
      and not exists (select from scan_file where scan_id = ${scan.id} and role = 'sbom')`.execute(db);
  return rows.map(({ checkId }) => checkId);
}
