import { buffer } from 'node:stream/consumers';
import { streamCsv, type CsvRow } from '@/formats/csv-writer';
import type { TableRow } from '@/formats/table-reader';
import type { Context } from '../../../context';
import { analyseEmbedded } from '../../../db/upkeep';
import { deleteFile, getFile, writeFile } from '../../../files/files';
import type { JobDefinition } from '../../../queue/definition';
import { setJobResult } from '../../../queue/jobs';
import type { Column } from './columns';
import { getImport, importJob, withTable } from './import-service';
import { listRefusals, recordResults } from './import-store';
import { landRows, type ImportOptions } from './land-rows';

/** The embedded database answers nobody else meanwhile. */
const ROWS_PER_TRANSACTION = { embedded: 500, server: 2000 };

async function* refusedRows(context: Context, jobId: string): AsyncGenerator<CsvRow> {
  for (let page = 1, more = true; more; page++) {
    const { rows, pageInfo } = await listRefusals(context, jobId, { page, numberElements: 5000 });
    for (const { line, reason, cells } of rows) yield [line, reason, ...cells];
    more = pageInfo.hasNext;
  }
}

/** Its result, if any row was refused, is those rows with line and reason. Once mended, that file imports too. */
export const importAssets: JobDefinition<ImportOptions & { fileId: number }> = {
  ...importJob,
  onFailure: (context, { fileId }) => deleteFile(context, fileId),
  async run(run, { fileId, ...options }) {
    const { platform } = run.context;
    const bytes = await buffer(platform.files.read((await getFile(run.context, fileId)).hash));
    const { lastLine } = await getImport(run.context, run.id);
    const header = await withTable(bytes, async (table) => {
      // Reading it all first means that a damaged or overlong file imports nothing.
      let endLine = 0;
      for await (const { line } of table.rows()) endLine = line;

      const size = ROWS_PER_TRANSACTION[platform.config.databaseUrl ? 'server' : 'embedded'];
      const batch: TableRow<Column>[] = [];
      for await (const row of table.rows()) {
        if (row.line <= lastLine || (batch.push(row) < size && row.line < endLine)) continue;
        const rows = batch.splice(0);
        await run.transact(async (context) =>
          recordResults(context, run.id, await landRows(context, rows, options)),
        );
        run.progress(row.line / endLine, `Line ${row.line} of ${endLine}`);
      }
      return table.header;
    });
    const { refused } = await getImport(run.context, run.id);
    const report = streamCsv(['line', 'reason', ...header], refusedRows(run.context, run.id));
    const result = refused > 0 && (await writeFile(run.context, 'refused-rows.csv', report));
    await analyseEmbedded(platform);
    await run.finish(async (context) => {
      if (result) await setJobResult(context, run.id, result.id);
      await deleteFile(context, fileId);
    });
  },
};
