import { stringify, type Options } from 'csv-stringify/sync';
import { guardFormula } from './formula-guard';

export type CsvCell = string | number | boolean | Date | null | undefined;
export type CsvRow = readonly CsvCell[];

const ROWS_PER_CHUNK = 1000;

const OPTIONS: Options = {
  record_delimiter: '\r\n',
  // A spreadsheet that splits on semicolons or tabs must not find the start of a new cell in ours.
  quoted_match: /[;\t\r\n]|^\s|\s$/,
  cast: { string: guardFormula, boolean: String, date: (date) => date.toISOString() },
};

/** The whole of a small table. The byte-order mark tells Excel that the text is UTF-8. */
export function writeCsv(header: readonly string[], rows: readonly CsvRow[]): string {
  return stringify([header, ...rows], { ...OPTIONS, bom: true });
}

/** The same text as `writeCsv`, in pieces, holding only a few rows at a time. */
export async function* streamCsv(
  header: readonly string[],
  rows: Iterable<CsvRow> | AsyncIterable<CsvRow>,
): AsyncGenerator<Buffer> {
  yield Buffer.from(writeCsv(header, []));
  const waiting: CsvRow[] = [];
  for await (const row of rows) {
    if (waiting.push(row) === ROWS_PER_CHUNK) yield Buffer.from(stringify(waiting.splice(0), OPTIONS));
  }
  if (waiting.length > 0) yield Buffer.from(stringify(waiting, OPTIONS));
}
