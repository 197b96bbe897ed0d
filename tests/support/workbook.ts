import { zipOf } from './zip';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(value: string | number, address: string): string {
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  const text = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

function sheetXml(rows: (string | number)[][]): string {
  const lines = rows.map((row, index) => {
    const cells = row.map((value, column) => cellXml(value, String.fromCharCode(65 + column) + (index + 1)));
    return `<row r="${index + 1}">${cells.join('')}</row>`;
  });
  return `<worksheet><sheetData>${lines.join('')}</sheetData></worksheet>`;
}

/** An .xlsx file with one sheet for each list of rows. */
export function workbook(...sheets: (string | number)[][][]): Promise<Buffer> {
  const each = (write: (index: number) => string): string => sheets.map((_, index) => write(index)).join('');
  return zipOf({
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${each((n) => `<sheet name="S${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${RELATIONS}/worksheet" Target="worksheets/s${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(sheets.map((rows, index) => [`xl/worksheets/s${index}.xml`, sheetXml(rows)])),
  });
}
