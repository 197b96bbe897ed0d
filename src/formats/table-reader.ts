import { csvGrids } from './csv-grids';
import { unguardFormula } from './formula-guard';
import {
  MB,
  NoHeaderError,
  TABLE_LIMITS,
  TableError,
  type Grid,
  type TableLimits,
  type TableLine,
} from './table-limits';
import { xlsxGrids } from './xlsx-grids';

export interface TableOptions<Column extends string> {
  /** Letter case, spaces and punctuation do not count: "First seen" is `first_seen`. */
  columns: readonly Column[];
  /** Other headings that mean the same. A column's own name wins over them. */
  aliases?: Partial<Record<Column, readonly string[]>>;
  /** Takes the last of two columns with one name, which is otherwise refused. */
  lastOfRepeats?: boolean;
  limits?: Partial<TableLimits>;
}

export interface TableRow<Column extends string> extends TableLine {
  /** The cell under each known column that the file has. */
  values: Partial<Record<Column, string>>;
  /** Whether text lies past the last heading, as when a cell's separator was not quoted. */
  overflows: boolean;
}

export interface Table<Column extends string> {
  /** The headings as written, unknown ones too. */
  header: string[];
  /** The known columns that the file has, and their places in `header`. */
  columns: Map<Column, number>;
  /** The rows under the header, without empty ones. A damaged row throws when it is reached. */
  rows(): AsyncGenerator<TableRow<Column>>;
}

const simplify = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
const isFilled = (cell: string): boolean => cell.trim() !== '';

function matchColumns<Column extends string>(
  header: string[],
  { columns, aliases }: TableOptions<Column>,
): Map<Column, number> {
  const headings = header.map(simplify);
  return new Map(
    columns.flatMap((column) => {
      const names = [column, ...(aliases?.[column] ?? [])];
      const place = names.map((name) => headings.lastIndexOf(simplify(name))).find((index) => index >= 0);
      return place === undefined ? [] : [[column, place] as const];
    }),
  );
}

async function gridsOf(bytes: Buffer, limits: TableLimits): Promise<Grid[]> {
  if (bytes.length === 0) throw new TableError('The file is empty.');
  if (bytes.length > limits.bytes)
    throw new TableError(`The file is over the limit of ${limits.bytes / MB} MB.`);
  const magic = bytes.toString('hex', 0, 4);
  if (magic === 'd0cf11e0') {
    throw new TableError(
      'The workbook is an old .xls file or has a password. Save it as plain .xlsx or CSV.',
    );
  }
  return magic === '504b0304' ? xlsxGrids(bytes, limits.expandedBytes) : csvGrids(bytes);
}

/**
 * Reads CSV or .xlsx. The header is the row near the top that names the most known columns, which also
 * settles the separator or the sheet. Every failure is a `TableError`.
 */
export async function readTable<Column extends string>(
  bytes: Buffer,
  options: TableOptions<Column>,
): Promise<Table<Column>> {
  const limits = { ...TABLE_LIMITS, ...options.limits };
  const [best] = (await gridsOf(bytes, limits))
    .flatMap((grid) =>
      grid.top.map((row, index) => ({ grid, row, index, columns: matchColumns(row, options) })),
    )
    .sort((a, b) => b.columns.size - a.columns.size);
  if (!best?.columns.size) {
    throw new NoHeaderError(
      `The file has no header row. Name its columns, from: ${options.columns.join(', ')}.`,
    );
  }
  const { grid, index: headerIndex, columns } = best;
  const header = best.row.map((heading) => unguardFormula(heading).trim());
  while (header.at(-1) === '') header.pop();
  if (header.length > limits.columns) {
    throw new TableError(`The file has ${header.length} columns, past the limit of ${limits.columns}.`);
  }
  const headings = header.map(simplify);
  const twice = [...columns.values()].find((place) => headings.indexOf(headings[place] ?? '') !== place);
  if (twice !== undefined && !options.lastOfRepeats)
    throw new TableError(`Two columns are named "${header[twice]}". Remove one.`);

  async function* rows(): AsyncGenerator<TableRow<Column>> {
    let index = 0;
    let count = 0;
    for await (const batch of grid.batches()) {
      for (const row of batch) {
        if (index++ <= headerIndex || !row.cells.some(isFilled)) continue;
        if (++count > limits.rows)
          throw new TableError(`The file has more than ${limits.rows} rows. Split it.`);
        const cells = row.cells.map(unguardFormula);
        const values: Partial<Record<Column, string>> = {};
        for (const [column, place] of columns) values[column] = cells[place] ?? '';
        yield { line: row.line, cells, values, overflows: cells.slice(header.length).some(isFilled) };
      }
    }
  }
  return { header, columns, rows };
}
