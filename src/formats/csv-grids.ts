import { isUtf8 } from 'node:buffer';
import { finished } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { CsvError, Parser, type Options } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { HEADER_SEARCH_ROWS, TableError, type Grid, type TableLine } from './table-limits';

const CHUNK_BYTES = 64 * 1024;
const SEPARATORS = [',', ';', '\t', '|'];

const optionsFor = (delimiter: string): Options => ({
  delimiter,
  bom: true,
  trim: true,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
});

function countLines(cells: string[]): number {
  return cells.reduce((lines, cell) => lines + (cell.match(/\r\n?|\n/g)?.length ?? 0), 1);
}

async function* batchesOf(bytes: Buffer, delimiter: string): AsyncGenerator<TableLine[]> {
  const rows: TableLine[] = [];
  let line = 1;
  const parser = new Parser(optionsFor(delimiter));
  parser.on('data', (cells: string[]) => {
    rows.push({ line, cells });
    line += countLines(cells);
  });
  const ended = finished(parser);
  ended.catch(() => undefined);
  for (let start = 0; start < bytes.length && !parser.errored; start += CHUNK_BYTES) {
    parser.write(bytes.subarray(start, start + CHUNK_BYTES));
    await setImmediate();
    yield rows.splice(0);
  }
  parser.end();
  try {
    await ended;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new TableError(
      error.code === 'CSV_QUOTE_NOT_CLOSED'
        ? `The quotation mark that opens a cell on line ${line} is never closed. The file may be cut short.`
        : `Line ${line} has text after the quotation mark that closes a cell. Write a mark inside a cell twice.`,
    );
  }
  yield rows;
}

function topOf(bytes: Buffer, delimiter: string): string[][] {
  return parse(bytes.subarray(0, CHUNK_BYTES), {
    ...optionsFor(delimiter),
    to: HEADER_SEARCH_ROWS,
    skip_records_with_error: true,
  });
}

/** The file as each separator would split it. Excel's `sep=` line leaves only one. */
export function csvGrids(bytes: Buffer): Grid[] {
  if (!isUtf8(bytes)) throw new TableError('The file is not UTF-8 text. Save it as "CSV UTF-8" or as .xlsx.');
  const declared = /^\ufeff?"?sep=([^\r\n"])"?[\r\n]/i.exec(bytes.toString('utf8', 0, 16))?.[1];
  return (declared ? [declared] : SEPARATORS).map((delimiter) => ({
    top: topOf(bytes, delimiter),
    batches: () => batchesOf(bytes, delimiter),
  }));
}
