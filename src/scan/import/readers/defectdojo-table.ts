import { MIGRATED_SOURCE } from '@/domain/import';
import { readTable, type TableRow } from '@/formats/table-reader';
import { timeOf } from '../dates';
import type { Entry, Reading } from '../reading';
import { DOJO_FIELDS, dojoEntries, type DojoFields } from './defectdojo';
import { riskOfCell, titleOfCell, wholeNumber, wholeRows } from './rows';

const COLUMNS = [...DOJO_FIELDS, 'product', 'found_by', 'endpoints', 'vulnerability_ids', 'notes'] as const;
type Column = (typeof COLUMNS)[number];

function* entriesOf(rows: TableRow<Column>[]): Generator<Entry> {
  for (const { line, values } of rows) {
    const cell = (column: Column): string => (values[column] ?? '').replaceAll(' NEWLINE ', '\n').trim();
    const list = (column: Column): string[] =>
      cell(column)
        .split(/;\s+/)
        .filter((item) => item && !item.endsWith('...'));
    if (cell('endpoints').endsWith('...'))
      yield { warning: 'DefectDojo cut a long list of endpoints short. The API export has them all.' };
    yield* dojoEntries({
      ...(Object.fromEntries(DOJO_FIELDS.map((field) => [field, cell(field)])) as DojoFields),
      id: wholeNumber(cell('id')),
      cwe: wholeNumber(cell('cwe')),
      vuln_id_from_tool: wholeNumber(cell('vuln_id_from_tool')),
      title: titleOfCell(cell('title'), line),
      risk: riskOfCell(cell('severity'), line),
      product: cell('product'),
      foundBy: cell('found_by'),
      endpoints: list('endpoints'),
      vulnerabilityIds: list('vulnerability_ids'),
      firstSeenTime: timeOf(cell('date'), `Line ${line}`),
      // The export joins notes with a semicolon, which a note may hold too, so they stay together.
      notes: cell('notes') ? [{ text: cell('notes') }] : [],
    });
  }
}

/** The CSV and Excel exports of DefectDojo's list of findings. */
export async function readDojoTable(bytes: Buffer): Promise<Reading> {
  const table = await readTable(bytes, { columns: COLUMNS, lastOfRepeats: true });
  return { format: 'DefectDojo', source: MIGRATED_SOURCE, entries: entriesOf(await wholeRows(table, bytes)) };
}
