import { Refusal } from '@/domain/errors';
import { MAX_IMPORT } from '@/domain/import';
import type { RiskRating } from '@/domain/risk';
import type { Table, TableRow } from '@/formats/table-reader';
import { cwesOf, riskOfScore, riskOfWord, scoreOf } from '../ratings';

/** Every row, once it is certain that the file is whole. */
export async function wholeRows<Column extends string>(
  table: Table<Column>,
  bytes: Buffer,
): Promise<TableRow<Column>[]> {
  const rows: TableRow<Column>[] = [];
  for await (const row of table.rows()) {
    if (row.overflows)
      throw new Refusal(
        `Line ${row.line} has more cells than the header. Quote each cell that holds a separator.`,
      );
    if (rows.push(row) > MAX_IMPORT.findings)
      throw new Refusal(`The file has more than ${MAX_IMPORT.findings} rows. Split it.`);
  }
  const last = rows.at(-1);
  if (
    last &&
    last.cells.length < table.header.length &&
    !/[\r\n]$/.test(bytes.toString('latin1', bytes.length - 1))
  )
    throw new Refusal(`Line ${last.line} ends before its last cell, so the file is cut short.`);
  return rows;
}

/** A spreadsheet may group the digits of an id, and a data frame gives every number a decimal part. */
export function wholeNumber(cell: string): string {
  const plain = cell.normalize('NFKC').trim();
  if (/^\d{1,3}([,. ]\d{3})+$/.test(plain)) return plain.replace(/\D/g, '');
  return /^(\d+)(?:[.,]0+)?$/.exec(plain)?.[1] ?? cell;
}

/** `79,200` lists two weaknesses, and `1,392` is one. */
export function cwesOfCell(cell: string): number[] {
  return cwesOf(/^\d{2,3}[, ]\d{3}/.test(cell) ? cell : wholeNumber(cell));
}

export function riskOfCell(cell: string, line: number): RiskRating {
  // A whole number could be a rank or a score, and ranks run both ways.
  const risk = riskOfWord(cell) ?? (/[.,]/.test(cell) ? riskOfScore(scoreOf(cell)) : undefined);
  if (risk) return risk;
  throw new Refusal(`Line ${line}: "${cell}" is no severity. Write Critical, High, Medium, Low or Info.`);
}

export function titleOfCell(cell: string, line: number): string {
  if (cell.trim() === '') throw new Refusal(`Line ${line} has no title.`);
  return cell;
}
