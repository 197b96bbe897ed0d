import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import yauzl from 'yauzl';
import { HEADER_SEARCH_ROWS, MB, TableError, type Grid, type TableLine } from './table-limits';

type Cell = string | boolean | Date | null;

const ROWS_PER_BATCH = 2000;
const HEAP_MB = 1024;

// The library reads a sheet in one go and fills the gaps between cells, so it gets its own thread and heap.
const THREAD = `
  const { parentPort, workerData: { library, bytes } } = require('node:worker_threads');
  const read = require(library);
  (read.default ?? read)(bytes, { trim: false, parseNumber: String })
    .then((sheets) => parentPort.postMessage(sheets.map((sheet) => sheet.data)));
`;

async function checkExpansion(bytes: Buffer, limit: number): Promise<void> {
  const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
  let total = 0;
  for await (const entry of zip.eachEntry()) total += entry.uncompressedSize;
  if (total > limit) throw new TableError(`The workbook expands past the limit of ${limit / MB} MB.`);
}

async function readSheets(file: Buffer): Promise<Cell[][][]> {
  const bytes = new Uint8Array(file).buffer;
  const worker = new Worker(THREAD, {
    eval: true,
    execArgv: [],
    workerData: { library: createRequire(import.meta.url).resolve('read-excel-file/universal'), bytes },
    transferList: [bytes],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  try {
    return ((await once(worker, 'message')) as [Cell[][][]])[0];
  } finally {
    await worker.terminate();
  }
}

function toText(cell: Cell): string {
  if (!(cell instanceof Date)) return String(cell ?? '');
  return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().replace('T00:00:00.000Z', '');
}

async function* batchesOf(sheet: Cell[][]): AsyncGenerator<TableLine[]> {
  for (let start = 0; start < sheet.length; start += ROWS_PER_BATCH) {
    await setImmediate();
    yield sheet
      .slice(start, start + ROWS_PER_BATCH)
      .map((row, index) => ({ line: start + index + 1, cells: row.map(toText) }));
  }
}

/** Each sheet of a workbook, with dates in ISO 8601 and formulas as their last values. */
export async function xlsxGrids(bytes: Buffer, expandedLimit: number): Promise<Grid[]> {
  try {
    await checkExpansion(bytes, expandedLimit);
    return (await readSheets(bytes)).map((sheet) => ({
      top: sheet.slice(0, HEADER_SEARCH_ROWS).map((row) => row.map(toText)),
      batches: () => batchesOf(sheet),
    }));
  } catch (error) {
    if (error instanceof TableError) throw error;
    throw new TableError(
      (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY'
        ? `The workbook needs more than ${HEAP_MB} MB of memory to read. Save the sheet as CSV.`
        : 'The file is a zip archive, but it is cut short or is no .xlsx workbook. Save it again as .xlsx or CSV.',
      { cause: error },
    );
  }
}
