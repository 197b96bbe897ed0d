import type { Listing, ListingLanguage } from '@/domain/listing';
import { clipped } from '@/domain/wording';
import { hex } from './image';
import type { Target } from './targets';

const MAX_SHOWN_CHARACTERS = 200;
const MAX_NAME_CHARACTERS = 80;
/** Control characters, line breaks, and the marks that turn the direction of text. */
const UNSAFE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** Text, or a name that leads to an address. */
export type Piece = string | { text: string; address: number; isDefinition?: boolean };

/** Text of the app's own, which must not break its line. */
export function oneLine(text: string): string {
  return text.replace(
    UNSAFE,
    (one) => ESCAPES[one] ?? `\\u${(one.codePointAt(0) ?? 0).toString(16).padStart(4, '0')}`,
  );
}

export function quoted(text: string): string {
  const shown = oneLine(text.slice(0, MAX_SHOWN_CHARACTERS).replace(/["\\]/g, '\\$&'));
  return text.length > MAX_SHOWN_CHARACTERS ? `"${shown}"…` : `"${shown}"`;
}

export function piecesOf({ kind, name, address, offset }: Target): Piece[] {
  if (kind === 'string') return [quoted(name)];
  if (kind === 'string-object') return [`@${quoted(name)}`];
  if (kind === 'selector') return [`@selector(${name})`];
  if (kind === 'class' || kind === 'variable') return [clipped(name, MAX_NAME_CHARACTERS)];
  return [{ text: name, address }, ...(offset ? [` + ${hex(offset)}`] : [])];
}

export const labelOf = (address: number): string => `loc_${address.toString(16)}`;

/** The listing of one function, a line at a time. */
export class ListingWriter {
  readonly #lines: string[] = [];
  readonly #listing: Listing;

  constructor(
    language: ListingLanguage,
    private readonly functionAddress: number,
  ) {
    this.#listing = { language, text: '', links: [], anchors: [], notes: [] };
  }

  line(pieces: Piece[], addresses: number[] = []): void {
    const line = this.#lines.length + 1;
    let text = '';
    for (const piece of pieces) {
      const shown = oneLine(typeof piece === 'string' ? piece : piece.text);
      if (typeof piece !== 'string') {
        const { address, isDefinition = false } = piece;
        this.#listing.links.push({
          line,
          column: text.length + 1,
          length: shown.length,
          symbol: hex(address),
          isDefinition,
        });
      }
      text += shown;
    }
    this.#lines.push(text.trimEnd());
    for (const address of addresses)
      this.#listing.anchors.push({ line, symbol: hex(this.functionAddress), address });
  }

  finish(notes: string[]): Listing {
    const anchors = this.#listing.anchors.sort((a, b) => a.address - b.address);
    return { ...this.#listing, text: `${this.#lines.join('\n')}\n`, anchors, notes };
  }
}
