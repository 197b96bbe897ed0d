import { sql, type Generated, type Selectable } from 'kysely';
import type { Context } from '../../../context';
import { json, type Json } from '../../../db/json';
import { fetchPage, type Page, type Paging } from '../../../db/paging';
import type { RowResult } from './land-rows';

interface ImportTable extends Record<RowResult['outcome'], Generated<number>> {
  organisationId: number;
  jobId: string;
  /** Rows up to this line have landed, so an attempt that was cut off resumes after it. */
  lastLine: Generated<number>;
}

interface RefusalTable {
  organisationId: number;
  jobId: string;
  line: number;
  asset: string;
  reason: string;
  cells: Json<string[]>;
}

declare module '../../../db/tables' {
  interface Tables {
    assetImport: ImportTable;
    assetImportRefusal: RefusalTable;
  }
}

export type Import = Selectable<ImportTable>;
export type RefusedRow = Selectable<RefusalTable>;

export async function insertImport({ db, access }: Context, jobId: string): Promise<void> {
  await db.insertInto('assetImport').values({ organisationId: access.organisationId, jobId }).execute();
}

/** One of the caller's own. */
export function findImport({ db, access }: Context, jobId: string): Promise<Import | undefined> {
  return db
    .selectFrom('assetImport')
    .innerJoin('job', 'job.id', 'assetImport.jobId')
    .selectAll('assetImport')
    .where('assetImport.organisationId', '=', access.organisationId)
    .where('job.userId', '=', access.userId)
    .where(sql<boolean>`job_id::text = ${jobId}`)
    .executeTakeFirst();
}

export async function recordResults(
  { db, access }: Context,
  jobId: string,
  results: RowResult[],
): Promise<void> {
  const { organisationId } = access;
  const having = (outcome: RowResult['outcome']): RowResult[] =>
    results.filter((row) => row.outcome === outcome);
  await db
    .updateTable('assetImport')
    .set((eb) => ({
      lastLine: results.at(-1)?.line,
      created: eb('created', '+', having('created').length),
      updated: eb('updated', '+', having('updated').length),
      skipped: eb('skipped', '+', having('skipped').length),
      refused: eb('refused', '+', having('refused').length),
    }))
    .where('organisationId', '=', organisationId)
    .where('jobId', '=', jobId)
    .execute();
  const refusals = having('refused').map(({ line, values, reason, cells }) => ({
    line,
    asset: values.asset,
    reason,
    cells,
  }));
  if (refusals.length === 0) return;
  await sql`insert into asset_import_refusal (organisation_id, job_id, line, asset, reason, cells)
    select ${organisationId}, ${jobId}, * from json_to_recordset(${json(refusals)})
      as given(line integer, asset text, reason text, cells jsonb)`.execute(db);
}

export function listRefusals(
  { db, access }: Context,
  jobId: string,
  paging: Paging,
): Promise<Page<RefusedRow>> {
  const rows = db.selectFrom('assetImportRefusal').selectAll().orderBy('line');
  return fetchPage(
    rows.where('organisationId', '=', access.organisationId).where('jobId', '=', jobId),
    paging,
  );
}
