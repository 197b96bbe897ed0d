import { nameOf, PUBLIC_ZONE, typeOf } from '@/domain/asset';
import type { AssetFilter } from '@/domain/asset-filter';
import { Refusal } from '@/domain/errors';
import { writeTagList } from '@/domain/tag-text';
import { streamCsv, type CsvCell, type CsvRow } from '@/formats/csv-writer';
import { audit } from '../../../audit';
import { transact, type Context } from '../../../context';
import { writeFile } from '../../../files/files';
import type { JobDefinition, JobRun } from '../../../queue/definition';
import { enqueue, setJobResult, type JobType } from '../../../queue/jobs';
import type { Job } from '../../../queue/tables';
import { countAssets, matchingAssetIds } from '../service';
import { ALL_COLUMNS, CSV_COLUMNS, type Column } from './columns';
import { exportRows, rareColumnsInUse, type ExportRow } from './export-store';

interface Export {
  filter: AssetFilter;
  columns?: Column[];
}

const exportJob: JobType<Export> = { name: 'assets.export', lane: 'tasks' };

const CELLS: Record<Column, (row: ExportRow) => CsvCell> = {
  type: typeOf,
  asset: nameOf,
  owner: (row) => row.owner,
  ownership: (row) => row.ownership?.toLowerCase(),
  location: (row) => row.location,
  tags: (row) => writeTagList(row.tags ?? []),
  note: (row) => row.note,
  color: (row) => row.customColor,
  confidentiality: (row) => row.confidentialityRequirement?.toLowerCase(),
  integrity: (row) => row.integrityRequirement?.toLowerCase(),
  availability: (row) => row.availabilityRequirement?.toLowerCase(),
  zone: (row) => (row.zone === PUBLIC_ZONE ? '' : row.zone),
  attributes: (row) => writeTagList(row.attributes ?? []),
};

function columnNamed(name: string): Column {
  const column = ALL_COLUMNS.find((known) => known === name.trim().toLowerCase());
  if (!column)
    throw new Refusal(`There is no column named "${name}". Choose from: ${ALL_COLUMNS.join(', ')}.`);
  return column;
}

export async function startExport(
  outer: Context,
  filter: AssetFilter,
  headers?: string[] | null,
): Promise<Job> {
  const { total } = await countAssets(outer, filter);
  const columns = headers?.length ? headers.map(columnNamed) : undefined;
  return transact(outer, async (context) => {
    await audit(context, 'asset.export', { filter, count: total });
    return enqueue(context, exportJob, { filter, columns }, { title: 'Export of assets' });
  });
}

async function* rowsOf(run: JobRun, filter: AssetFilter, columns: readonly Column[]): AsyncGenerator<CsvRow> {
  const { total } = await countAssets(run.context, filter);
  let done = 0;
  for await (const ids of matchingAssetIds(run.context, filter, 1000)) {
    run.signal.throwIfAborted();
    for (const row of await exportRows(run.context, ids)) yield columns.map((column) => CELLS[column](row));
    done += ids.length;
    run.progress(Math.min(1, done / total), `${done} of ${total} assets`);
  }
}

export const exportAssets: JobDefinition<Export> = {
  ...exportJob,
  async run(run, { filter, columns: chosen }) {
    const columns = chosen ?? [...CSV_COLUMNS, ...(await rareColumnsInUse(run.context, filter))];
    const file = await writeFile(run.context, 'assets.csv', streamCsv(columns, rowsOf(run, filter, columns)));
    await run.finish((context) => setJobResult(context, run.id, file.id));
  },
};
