import { setImmediate as breathe } from 'node:timers/promises';
import type { RiskRating } from '@/domain/risk';
import { COLOURS, RISK_COLOURS, riskLabel, type BlockOf, type Cell, type Span } from './blocks';
import { wrap } from './pdf-lines';
import { LEADING, PAGE, TEXT_WIDTH, widthOf, type Sheet } from './pdf-sheet';

const SIZE = 8.5;
const LINE = SIZE * LEADING;
const PADDING = 4;
const LABEL_WIDTH = 95;
/** A row of up to this many lines is never split between pages. */
const WHOLE_ROW_LINES = 8;

export function drawChip(
  sheet: Sheet,
  risk: RiskRating,
  edge: { left: number } | { right: number },
  y: number,
): void {
  const [line = []] = wrap([{ text: riskLabel(risk), style: 'bold' }], Infinity);
  const width = widthOf(line, 7.5) + 10;
  const x = 'left' in edge ? edge.left : edge.right - width;
  sheet.document.roundedRect(x, y, width, 12.5, 2.5).fill(RISK_COLOURS[risk]);
  sheet.line(line, x + 5, y + 0.8, 7.5, '#ffffff');
}

/** Without shares, a column's width follows its longest text, within bounds. */
function widthsOf({ columns, rows, shares }: BlockOf<'table'>): number[] {
  const lengthOf = (cell: Cell | undefined): number => (typeof cell === 'string' ? cell.length : 0);
  const parts =
    shares ??
    columns.map(
      (column, at) => 6 + Math.min(50, Math.max(column.length, ...rows.map((row) => lengthOf(row[at])))),
    );
  const whole = parts.reduce((sum, part) => sum + part, 0);
  return parts.map((part) => (TEXT_WIDTH * part) / whole);
}

function textOf(cell: Cell): string {
  if (typeof cell === 'string') return cell;
  return 'text' in cell ? cell.text : '';
}

export async function drawTable(sheet: Sheet, table: BlockOf<'table'>): Promise<void> {
  const widths = widthsOf(table);
  const drawRow = (row: Cell[], style?: Span['style']): void => {
    let left = PAGE.margin + PADDING;
    const cells = widths.map((width, at) => {
      const content = row[at] ?? '';
      left += width;
      return {
        content,
        x: left - width,
        width,
        lines: wrap([{ text: textOf(content), style }], (width - 2 * PADDING) / SIZE),
      };
    });
    const height = Math.max(...cells.map(({ lines }) => lines.length));
    if (style) sheet.band(height * LINE + 2 * PADDING, COLOURS.ground);
    else if (sheet.makeRoom(Math.min(height, WHOLE_ROW_LINES) * LINE + 2 * PADDING))
      drawRow(table.columns, 'bold');
    sheet.y += PADDING;
    for (const { content, x, width } of cells) {
      if (typeof content === 'string') continue;
      if ('risk' in content) drawChip(sheet, content.risk, { left: x }, sheet.y);
      else sheet.document.goTo(x, sheet.y, width, LINE, content.anchor);
    }
    for (let at = 0; at < height; at++) {
      sheet.makeRoom(LINE);
      for (const { lines, x } of cells) sheet.line(lines[at] ?? [], x, sheet.y, SIZE);
      sheet.y += LINE;
    }
    sheet.y += PADDING;
    sheet.band(0.5, COLOURS.rule);
  };
  sheet.makeRoom(6 * LINE);
  if (table.caption) sheet.flow([{ text: table.caption, style: 'quiet' }], 8);
  sheet.y += 2;
  drawRow(table.columns, 'bold');
  for (const row of table.rows) {
    drawRow(row);
    await breathe();
  }
  sheet.y += 12;
}

export function drawFields(sheet: Sheet, { fields }: BlockOf<'fields'>): void {
  for (const [label, value] of fields) {
    sheet.makeRoom(LINE);
    sheet.line(wrap([{ text: label, style: 'quiet' }], Infinity).flat(), PAGE.margin, sheet.y, SIZE);
    sheet.flow([{ text: value }], SIZE, { indent: LABEL_WIDTH });
    sheet.y += 2;
  }
}

export function drawTally(sheet: Sheet, { counts }: BlockOf<'tally'>): void {
  const [gap, height] = [6, 46];
  const width = (TEXT_WIDTH + gap) / counts.length - gap;
  sheet.y += 4;
  sheet.makeRoom(height);
  for (const [at, [risk, count]] of counts.entries()) {
    const x = PAGE.margin + at * (width + gap);
    sheet.document.rect(x, sheet.y, width, height).fill(COLOURS.ground);
    sheet.document.rect(x, sheet.y, width, 2).fill(RISK_COLOURS[risk]);
    sheet.line(
      wrap([{ text: String(count), style: 'bold' }], Infinity).flat(),
      x + 6,
      sheet.y + 6,
      15,
      RISK_COLOURS[risk],
    );
    sheet.line(wrap([{ text: riskLabel(risk) }], Infinity).flat(), x + 6, sheet.y + 28, 8);
  }
  sheet.y += height + 12;
}
