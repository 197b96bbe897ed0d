// https://www.first.org/epss/data_stats
import { parse } from 'csv-parse/sync';
import { isCveId } from '@/domain/affected';
import { messageOf, Refusal } from '@/domain/errors';
import type { EpssScore } from '@/domain/threat';
import type { NamedFile } from '@/gather/archive';
import { releaseTimeOf, textOfFeed } from './feed-file';
import { packLines, type PackedFeed } from './feed-lines';

const COLUMNS = ['cve', 'epss', 'percentile'];
const HEADER = /^(?=.*\bcve\b)(?=.*\bpercentile\b).*?([,;\t])/im;
/** A small score is published like `4e-05`. A spreadsheet may save a decimal comma, which is plain below 1. */
const FRACTION = /^\d+([.,]\d+)?(e[-+]?\d+)?$/i;
const MAX_PREAMBLE = 2000;

/** One at a time: keeping 300,000 rows costs the collector more than reading them costs. */
function* rowsOf(name: string, table: string, delimiter: string): Generator<string[], undefined> {
  // The published file has no quotes, and splitting it takes a tenth of the time.
  if (!table.includes('"')) {
    for (const line of table.split(/\r\n?|\n/)) yield line.split(delimiter);
    return;
  }
  try {
    yield* parse(table, { delimiter, relax_column_count: true, trim: true });
  } catch (error) {
    throw new Refusal(`${name} is cut short or damaged: ${messageOf(error)}.`);
  }
}

/** Its keys are CVE ids, and its values `EpssScore`. */
export async function packEpss(files: NamedFile[]): Promise<PackedFeed> {
  const { name, text } = await textOfFeed(files);
  const header = HEADER.exec(text.slice(0, MAX_PREAMBLE));
  const preamble = text.slice(0, header?.index);
  const rows = rowsOf(name, header ? text.slice(header.index) : '', header?.[1] ?? ',');
  const names = rows.next().value ?? [];
  const columns = COLUMNS.map((column) => names.findIndex((one) => one.trim().toLowerCase() === column));
  if (columns.includes(-1))
    throw new Refusal(`${name} is not a file of EPSS scores, which has the columns ${COLUMNS.join(', ')}.`);
  const dated = /score_date: *([^,;"\t\r\n]+)/i.exec(preamble)?.[1];
  if (!dated) throw new Refusal(`${name} lacks the line above its header that gives the score_date.`);
  const newestTime = releaseTimeOf(name, dated);

  let line = preamble.split(/\r\n?|\n/).length;
  const fault = (cell: string, what: string): Refusal =>
    new Refusal(`Line ${line} of ${name} is cut short or damaged: "${cell.slice(0, 40)}" is not ${what}.`);
  const fraction = (cell: string): number => {
    const value = FRACTION.test(cell) ? Number(cell.replace(',', '.')) : NaN;
    if (!(value <= 1)) throw fault(cell, 'a number from 0 to 1');
    return value;
  };
  const scores = new Map<string, EpssScore>();
  for (const row of rows) {
    line++;
    const [cve = '', score = '', percentile = ''] = columns.map((column) => row[column]?.trim());
    if (!cve && !score && !percentile) continue;
    const id = cve.toUpperCase();
    if (!isCveId(id)) throw fault(cve, 'a CVE id');
    if (row.some((cell, at) => at >= names.length && cell.trim())) throw fault(row.join(','), 'one row');
    scores.set(id, [fraction(score), fraction(percentile)]);
  }
  if (scores.size === 0) throw new Refusal(`${name} holds no score.`);
  return {
    packed: await packLines(scores),
    summary: { advisories: scores.size, packages: 0, ecosystems: [], skipped: [], newestTime },
  };
}
