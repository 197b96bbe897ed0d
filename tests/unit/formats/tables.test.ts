import { buffer } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { streamCsv, writeCsv } from '@/formats/csv-writer';
import { TableError } from '@/formats/table-limits';
import { readTable } from '@/formats/table-reader';
import { workbook } from '../../support/workbook';
import { zipOf } from '../../support/zip';

async function read(content, limits = {}) {
  const table = await readTable(Buffer.from(content), {
    columns: ['asset', 'first_seen', 'note'],
    aliases: { asset: ['host'] },
    limits,
  });
  const rows = [];
  for await (const row of table.rows()) rows.push(row);
  return rows;
}

const awkward = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'\'"=+-@＝,;| \t\r\n\0\u00a0\ufeffa1') }),
);

test('every string reads back unchanged, and no cell starts a formula', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(awkward, fc.constant('x'), awkward)), async (rows) => {
      const header = ['asset', 'first_seen', 'note'];
      const bytes = await buffer(streamCsv(header, rows));
      expect(bytes.toString()).toBe(writeCsv(header, rows));
      expect((await read(bytes)).map((row) => row.cells)).toEqual(rows);
      for (const cell of parse(bytes, { bom: true }).flat())
        expect(cell).not.toMatch(/^([\t\r]|\s*[=+\-@＝])/);
    }),
    { numRuns: 400 },
  );
});

test('numbers, dates and gaps are written plainly', () => {
  expect(writeCsv(['a'], [[-1.5, false, new Date(0), null]])).toBe(
    '\ufeffa\r\n-1.5,false,1970-01-01T00:00:00.000Z,\r\n',
  );
});

test.each([
  ['commas', 'asset,note\na.test,"x,\ny"\nb.test,', [2, 4]],
  ['semicolons under a title', 'Our assets, 2026\n\nHOST;Note\na.test;"x,\ny"\n;\nb.test\n', [4, 7]],
  ['tabs, a byte-order mark and CRLF', '\ufeffNote\tAsset\r\n"x,\ny"\ta.test\r\n\tb.test\r\n', [2, 4]],
  ['a sep= line', 'sep=:\nasset:note\na.test:"x,\ny"\nb.test:', [3, 5]],
  ['spaces around cells', 'asset , note\n a.test, "x,\ny" \nb.test ,', [2, 4]],
])('%s', async (_, text, lines) => {
  expect((await read(text)).map(({ line, values }) => ({ line, ...values }))).toEqual([
    { line: lines[0], asset: 'a.test', note: 'x,\ny' },
    { line: lines[1], asset: 'b.test', note: '' },
  ]);
});

test('a quoted cell of 200 KB is one row, and text past the last heading is noticed', async () => {
  const note = 'é line\r\n'.repeat(25_000);
  expect(await read(`\ufeffasset,note\r\na.test,"${note}"\r\nb.test,one,two`)).toMatchObject([
    { values: { asset: 'a.test', note }, overflows: false },
    { line: 25_003, overflows: true },
  ]);
});

test('a workbook is read from the sheet that has the columns', async () => {
  const bytes = await workbook([['Read me']], [['Title'], [], ['Asset', 'First seen'], ['a.test', 12.5]]);
  expect(await read(bytes)).toMatchObject([{ line: 4, values: { asset: 'a.test', first_seen: '12.5' } }]);
  await expect(read(bytes, { expandedBytes: 100 })).rejects.toThrow(/expands past the limit/);
  await expect(read(bytes.subarray(0, 300))).rejects.toThrow(/cut short/);
  await expect(read(await zipOf({ 'a.txt': 'a' }))).rejects.toThrow(/no \.xlsx workbook/);
});

test.each([
  ['', {}, /empty/],
  ['name,colour\na,b', {}, /no header row.*asset, first_seen, note/],
  ['asset,Asset\na,b', {}, /Two columns are named "Asset"/],
  ['asset\na\n"b\nc', {}, /line 3 is never closed/],
  [Buffer.from('asset\nbücher.test', 'latin1'), {}, /not UTF-8/],
  ['asset\na\nb', { rows: 1 }, /more than 1 rows/],
  ['asset,b,c', { columns: 2 }, /3 columns/],
  ['asset\na', { bytes: 3 }, /over the limit/],
])('%j is refused with its cause', async (content, limits, message) => {
  await expect(read(content, limits)).rejects.toThrow(message);
});

test('any text gives rows or a message for the user', async () => {
  await fc.assert(
    fc.asyncProperty(awkward, awkward, async (above, below) => {
      await read(`${above}\nasset,note\n${below}`).catch((error) => expect(error).toBeInstanceOf(TableError));
    }),
    { numRuns: 400 },
  );
});
