import type { RiskRating } from '@/domain/risk';
import { riskLabel, type Block, type BlockOf, type Cell, type Span } from './blocks';
import { STYLE } from './html-style';
import type { Report } from './json';
import { outlineOf } from './outline';
import { printableLines } from './printable';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

function escape(text: string): string {
  return printableLines(text)
    .join('\n')
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function each<Item>(items: readonly Item[], draw: (item: Item, index: number) => string): string {
  return items.map(draw).join('');
}

function chip(risk: RiskRating): string {
  return `<span class="risk ${risk}">${riskLabel(risk)}</span>`;
}

function span({ text, style }: Span): string {
  if (style === 'quiet') return `<span class="quiet">${escape(text)}</span>`;
  const tag = style === 'bold' ? 'strong' : style;
  return tag ? `<${tag}>${escape(text)}</${tag}>` : escape(text);
}

function cell(content: Cell): string {
  if (typeof content === 'string') return escape(content);
  return 'risk' in content ? chip(content.risk) : `<a href="#${content.anchor}">${escape(content.text)}</a>`;
}

function table({ caption, columns, rows, shares = [] }: BlockOf<'table'>): string {
  const whole = shares.reduce((sum, share) => sum + share, 0);
  return [
    '<table>',
    caption ? `<caption>${escape(caption)}</caption>` : '',
    each(shares, (share) => `<col style="width:${Math.round((100 * share) / whole)}%">`),
    `<thead><tr>${each(columns, (column) => `<th scope="col">${escape(column)}</th>`)}</tr></thead>`,
    each(rows, (row) => `\n<tr>${each(row, (content) => `<td>${cell(content)}</td>`)}</tr>`),
    '</table>',
  ].join('');
}

function listing({ caption, text, firstLine, highlight = [] }: BlockOf<'listing'>): string {
  const lines = each(escape(text.trimEnd()).split('\n'), (line, at) => {
    const tag = highlight.includes(at) ? 'mark' : 'span';
    return `<${tag}${firstLine === undefined ? '' : ` data-line="${firstLine + at}"`}>${line}\n</${tag}>`;
  });
  return `<figure>${caption ? `<figcaption>${escape(caption)}</figcaption>` : ''}<pre>${lines}</pre></figure>`;
}

function draw(block: Block): string {
  switch (block.kind) {
    case 'cover':
      return `<header><p>${block.label}</p><h1>${escape(block.title)}</h1><p>${escape(block.line)}</p></header>`;
    case 'heading': {
      const { level, anchor, text, risk } = block;
      return `<h${level + 1}${anchor ? ` id="${anchor}"` : ''}>${escape(text)}${risk ? ` ${chip(risk)}` : ''}</h${level + 1}>`;
    }
    case 'paragraph':
      return `${block.bullet ? `<p class="item">${block.bullet} ` : '<p>'}${each(block.spans, span)}</p>`;
    case 'fields':
      return `<dl>${each(block.fields, ([label, value]) => `<dt>${escape(label)}</dt><dd>${escape(value)}</dd>`)}</dl>`;
    case 'tally':
      return `<div class="tally">${each(block.counts, ([risk, count]) => `<div class="${risk}"><b>${count}</b>${riskLabel(risk)}</div>`)}</div>`;
    case 'table':
      return table(block);
    case 'listing':
      return listing(block);
  }
}

/** One file with no script, which loads nothing. */
export function writeHtml(report: Report): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(report.scan.title)}: security scan report</title>
<style>${STYLE}</style>
<main>
${Array.from(outlineOf(report), draw).join('\n')}
</main>
</html>
`;
}
