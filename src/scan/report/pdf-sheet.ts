import PDFDocument from 'pdfkit';
import { COLOURS, type Span } from './blocks';
import { fontFile } from './pdf-fonts';
import { wrap, type Line } from './pdf-lines';

/** A4, in points. */
export const PAGE = { width: 595.28, height: 841.89, margin: 50 };
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.margin;
export const LEADING = 1.45;

const BOTTOM = PAGE.height - 60;
const FOOTER_SIZE = 7.5;

/** The pages of a PDF, filled from the top. `y` is where the next thing goes. */
export class Sheet {
  readonly document: PDFKit.PDFDocument;
  y = PAGE.margin;
  #pages = 0;
  readonly #title: string;

  constructor(title: string) {
    this.#title = title;
    this.document = new PDFDocument({
      autoFirstPage: false,
      font: fontFile('plain'),
      lang: 'en',
      info: { Title: title, Creator: 'Glacis' },
    });
    this.#addPage();
  }

  #addPage(): void {
    this.document.addPage({ size: [PAGE.width, PAGE.height], margin: 0 });
    this.y = PAGE.margin;
    const [title = []] = wrap([{ text: this.#title, style: 'quiet' }], (TEXT_WIDTH - 60) / FOOTER_SIZE);
    const [number = []] = wrap([{ text: String(++this.#pages), style: 'quiet' }], Infinity);
    this.line(title, PAGE.margin, BOTTOM + 22, FOOTER_SIZE);
    this.line(number, PAGE.width - PAGE.margin - widthOf(number, FOOTER_SIZE), BOTTOM + 22, FOOTER_SIZE);
  }

  /** Turns the page unless this much fits, and says whether it did. */
  makeRoom(height: number): boolean {
    const full = this.y + height > BOTTOM && this.y > PAGE.margin;
    if (full) this.#addPage();
    return full;
  }

  /** A band across the text, starting at `y`. */
  band(height: number, colour: string): void {
    this.document.rect(PAGE.margin, this.y, TEXT_WIDTH, height).fill(colour);
  }

  line(line: Line, left: number, top: number, size: number, colour: string = COLOURS.text): void {
    let x = left;
    for (const { text, face, quiet, rightToLeft, width } of line) {
      this.document
        .font(fontFile(face))
        .fontSize(size)
        .fillColor(quiet ? COLOURS.quiet : colour);
      // With `features`, the library shapes the run whole, which keeps right-to-left words in their order.
      const features = rightToLeft ? [] : undefined;
      this.document.text(text, x, top + size * 1.07, { lineBreak: false, baseline: 'alphabetic', features });
      x += rightToLeft ? this.document.widthOfString(text, { features }) : width * size;
    }
  }

  /** Wrapped text, which runs on over the end of a page. */
  flow(
    spans: readonly Span[],
    size: number,
    { indent = 0, width = TEXT_WIDTH - indent, colour }: FlowOptions = {},
  ): void {
    for (const line of wrap(spans, width / size)) {
      this.makeRoom(size * LEADING);
      this.line(line, PAGE.margin + indent, this.y, size, colour);
      this.y += size * LEADING;
    }
  }
}

interface FlowOptions {
  indent?: number;
  width?: number;
  colour?: string;
}

export function widthOf(line: Line, size: number): number {
  return size * line.reduce((sum, { width }) => sum + width, 0);
}
