export const MB = 1024 ** 2;

export interface TableLimits {
  bytes: number;
  /** What the parts of an .xlsx file may expand to. */
  expandedBytes: number;
  rows: number;
  columns: number;
}

export const TABLE_LIMITS: TableLimits = {
  bytes: 200 * MB,
  expandedBytes: 400 * MB,
  rows: 1_000_000,
  columns: 500,
};

/** A file that cannot be read as a table. The message is written for the user. */
export class TableError extends Error {
  override readonly name = 'TableError';
}

export class NoHeaderError extends TableError {}

export interface TableLine {
  /** Where the row starts, as an editor or a spreadsheet counts. */
  line: number;
  cells: string[];
}

/** One way to see a file as a table: a separator of a text file, or a sheet of a workbook. */
export interface Grid {
  /** The first rows, among which the header is sought. */
  top: string[][];
  /** Every row from the first, a few at a time. */
  batches(): AsyncIterable<TableLine[]>;
}

export const HEADER_SEARCH_ROWS = 50;
