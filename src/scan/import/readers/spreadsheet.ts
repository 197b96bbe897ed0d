import type { AssetRef } from '@/domain/asset';
import { Refusal } from '@/domain/errors';
import { NoHeaderError } from '@/formats/table-limits';
import { readTable, type Table, type TableRow } from '@/formats/table-reader';
import { timeOf } from '../dates';
import { sourceOf } from '../names';
import { details, excerpt } from '../proof';
import { linksIn, paragraphs } from '../prose';
import { confidenceOf, riskOfWord, scoreOf, vectorOf } from '../ratings';
import { HOST_DOWN, WHOLE_ASSET, type Draft, type Entry, type Reading } from '../reading';
import { atAddress, atPort, inFile, isWebUrl, namedAsset, wholeAsset, type Located } from '../targets';
import { isTrue } from './defectdojo';
import { readDojoTable } from './defectdojo-table';
import { readOwnTable } from './glacis-table';
import { saysUnreachable } from './nessus';
import { cwesOfCell, riskOfCell, titleOfCell, wholeNumber, wholeRows } from './rows';
import { ALIASES, COLUMNS, type Column } from './spreadsheet-columns';

type Cell = (column: Column) => string;

const FALSE_POSITIVE = {
  kind: 'FALSE_POSITIVE',
  reason: 'Marked as a false positive in the imported file.',
} as const;

function assetOf(cell: Cell): AssetRef | undefined {
  const name = cell('asset');
  if (name)
    return namedAsset(/^(android|ios)$/i.test(cell('asset_type')) ? `${cell('asset_type')}:${name}` : name);
  return atAddress(cell('host')).asset ?? namedAsset(cell('host'));
}

function locate(cell: Cell): Located {
  const asset = assetOf(cell);
  const item = cell('parameter');
  const url =
    cell('url') || [cell('location'), cell('asset')].find((one) => isWebUrl(one) && !one.endsWith('.git'));
  if (url) {
    const located = atAddress(url, item);
    return { ...located, asset: asset ?? located.asset };
  }
  if (cell('port')) return { asset, place: atPort(wholeNumber(cell('port')), cell('protocol'), item) };
  if (cell('file')) return { asset, place: inFile(cell('file'), cell('component') || item) };
  if (cell('component')) return { asset, place: { kind: 'component', name: cell('component') } };
  return { asset, place: wholeAsset([cell('location'), item].join(' ').trim()) };
}

function draftOf(cell: Cell, line: number, others: Record<string, string | undefined>): Draft {
  const title = titleOfCell(cell('title'), line);
  const firstSeenTime = timeOf(cell('first_seen'), `Line ${line}`);
  const dismissal = isTrue(cell('false_positive')) ? FALSE_POSITIVE : undefined;
  return {
    ...locate(cell),
    rule: cell('rule') || wholeNumber(cell('plugin_id')) || title.toLowerCase(),
    title,
    risk: riskOfWord(cell('severity')) ?? riskOfWord(cell('risk')) ?? riskOfCell(cell('severity'), line),
    occurrence: `${cell('line')} ${cell('message') || cell('description')}`,
    confidence: confidenceOf(cell('confidence')),
    cwe: cwesOfCell(cell('cwe')),
    cvss: vectorOf(cell('cvss')),
    cvssScore: scoreOf(cell('cvss_score') || cell('cvss')),
    message: cell('message'),
    description: paragraphs(cell('description')),
    recommendation: paragraphs(cell('recommendation')),
    references: linksIn(cell('references')),
    evidence: [
      excerpt('Evidence', cell('evidence')),
      details('Other columns', { Line: cell('line'), ...others }),
    ],
    history: (firstSeenTime ?? dismissal) ? { firstSeenTime, dismissal } : undefined,
  };
}

function* entriesOf({ header, columns }: Table<Column>, rows: TableRow<Column>[]): Generator<Entry> {
  const known = new Set(columns.values());
  const unknown = [...header.entries()].filter(([place]) => !known.has(place));
  for (const { line, values, cells } of rows) {
    const cell: Cell = (column) => values[column]?.trim() ?? '';
    const finding = draftOf(
      cell,
      line,
      Object.fromEntries(unknown.map(([place, name]) => [name, cells[place]])),
    );
    if (/\d/.test(cell('cvss_score')) && finding.cvssScore === undefined)
      yield { warning: 'Some CVSS scores are not numbers from 0 to 10, and were left out.' };
    yield { target: { asset: finding.asset, within: WHOLE_ASSET } };
    if (isTrue(cell('duplicate'))) yield { skipped: 'duplicates' };
    else if (cell('active') && !isTrue(cell('active')) && !finding.history?.dismissal)
      yield { skipped: 'inactive' };
    else yield { finding };
  }
}

function* nessusEntries(table: Table<Column>, rows: TableRow<Column>[]): Generator<Entry> {
  const hostOf = ({ values }: TableRow<Column>): string => `${values.asset} ${values.host}`;
  const down = new Set(
    rows
      .filter(({ values }) => saysUnreachable(wholeNumber(values.plugin_id ?? ''), values.evidence ?? ''))
      .map(hostOf),
  );
  yield* Array.from(down, () => HOST_DOWN);
  yield* entriesOf(
    table,
    rows.filter((row) => !down.has(hostOf(row))),
  );
}

/** A CSV file or workbook with one finding in each row. */
export async function readSpreadsheet(bytes: Buffer): Promise<Reading | undefined> {
  const table = await readTable(bytes, { columns: COLUMNS, aliases: ALIASES, lastOfRepeats: true }).catch(
    (error: unknown) => {
      if (error instanceof NoHeaderError) return undefined;
      throw error;
    },
  );
  if (!table) return undefined;
  const { columns } = table;
  const missing = (['title', 'severity'] as const).find((column) => !columns.has(column));
  if (missing && columns.size < 2) return undefined;
  if (missing)
    throw new Refusal(`It is no report that Glacis knows. A list of findings needs a "${missing}" column.`);
  if (columns.has('false_p') || (columns.has('risk_accepted') && columns.has('is_mitigated')))
    return readDojoTable(bytes);
  if (columns.has('dna') && columns.has('place')) return readOwnTable(bytes);
  const rows = await wholeRows(table, bytes);
  if (
    columns.has('plugin_id') &&
    rows.every(({ values }) => /^\d+$/.test(wholeNumber(values.plugin_id ?? '')))
  )
    return { format: 'Nessus CSV', source: 'nessus', entries: nessusEntries(table, rows) };
  const source = sourceOf(
    rows.map(({ values }) => values.tool ?? ''),
    'csv',
  );
  return { format: 'CSV', source, entries: entriesOf(table, rows) };
}
