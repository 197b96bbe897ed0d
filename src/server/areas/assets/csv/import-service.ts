import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { ASSETS_PATH } from '@/domain/asset';
import { Refusal } from '@/domain/errors';
import { MB, TABLE_LIMITS, TableError } from '@/formats/table-limits';
import { readTable, type Table, type TableRow } from '@/formats/table-reader';
import { requirePermission } from '../../../access';
import { audit } from '../../../audit';
import { transact, type Context } from '../../../context';
import { keepUpload, writeFile, type Upload } from '../../../files/files';
import { enqueue, type JobType } from '../../../queue/jobs';
import type { Job } from '../../../queue/tables';
import { ALL_COLUMNS, COLUMN_ALIASES, type Column } from './columns';
import { findImport, insertImport, type Import } from './import-store';
import { landRows, type ImportOptions, type RowResult } from './land-rows';

const PREVIEW_ROWS = 100;

export interface ImportRequest extends ImportOptions {
  csvContent?: string | null;
  file?: Upload | null;
}

export const importJob: JobType<ImportOptions & { fileId: number }> = {
  name: 'assets.import',
  lane: 'tasks',
};

/** Runs work that reads a table, and turns what is wrong with the file into a message for the user. */
export async function withTable<Result>(
  bytes: Buffer,
  work: (table: Table<Column>) => Promise<Result>,
): Promise<Result> {
  try {
    const table = await readTable(bytes, { columns: ALL_COLUMNS, aliases: COLUMN_ALIASES });
    if (!table.columns.has('asset')) throw new Refusal('The file has no column named "asset".');
    return await work(table);
  } catch (error) {
    throw error instanceof TableError ? new Refusal(error.message) : error;
  }
}

async function bytesOf(context: Context, { csvContent, file }: ImportRequest): Promise<Buffer> {
  requirePermission(context.access, 'ATTACK_SURFACE_AUDIT');
  if ((csvContent == null) === (file == null)) throw new Refusal('Give either csvContent or file.');
  if (file && file.size > TABLE_LIMITS.bytes)
    throw new Refusal(`The file is over the limit of ${TABLE_LIMITS.bytes / MB} MB.`);
  return file ? readFile(file.path) : Buffer.from(csvContent ?? '');
}

export async function startImport(outer: Context, request: ImportRequest): Promise<Job> {
  const { file, csvContent: _, ...options } = request;
  const bytes = await bytesOf(outer, request);
  await withTable(bytes, async () => undefined);
  const { id: fileId, name } = file
    ? await keepUpload(outer, file)
    : await writeFile(outer, 'assets.csv', [bytes]);
  return transact(outer, async (context) => {
    const id = randomUUID();
    const job = await enqueue(
      context,
      importJob,
      { ...options, fileId },
      { id, title: `Import of ${name}`, path: `${ASSETS_PATH}/import?job=${id}` },
    );
    await insertImport(context, job.id);
    await audit(context, 'asset.import', { jobId: job.id, name, ...options });
    return job;
  });
}

export async function getImport(context: Context, jobId: string): Promise<Import> {
  requirePermission(context.access, 'ATTACK_SURFACE_AUDIT');
  const found = await findImport(context, jobId);
  if (!found) throw new Refusal('Import not found', 'NOT_FOUND');
  return found;
}

export interface Preview {
  columns: Column[];
  ignoredColumns: string[];
  rowCount: number;
  rows: RowResult[];
}

class Rehearsal extends Error {
  constructor(readonly results: RowResult[]) {
    super('Rolled back on purpose');
  }
}

/** Reads the whole file, and imports its first rows in a transaction that is rolled back. */
export async function previewImport(outer: Context, request: ImportRequest): Promise<Preview> {
  return withTable(await bytesOf(outer, request), async ({ header, columns, rows }) => {
    const first: TableRow<Column>[] = [];
    let rowCount = 0;
    for await (const row of rows()) if (++rowCount <= PREVIEW_ROWS) first.push(row);
    const results = await transact(outer, async (context) => {
      throw new Rehearsal(await landRows(context, first, request));
    }).catch((error: unknown) => (error instanceof Rehearsal ? error.results : Promise.reject(error)));
    const used = new Set(columns.values());
    return {
      columns: [...columns.keys()],
      ignoredColumns: header.filter((name, place) => name && !used.has(place)),
      rowCount,
      rows: results,
    };
  });
}
