import type { Span } from './blocks';
import { lettersOf, type Letter } from './pdf-fonts';
import { printableLines } from './printable';

const BREAKS_AFTER = /[ /,&-]/;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
const LEFT_TO_RIGHT = /[\p{L}\p{N}]/u;

/** Letters that are drawn in one go: one face, one colour and one direction. */
export interface Run extends Letter {
  quiet: boolean;
  rightToLeft: boolean;
}

export type Line = Run[];

function runsOf(letters: Run[]): Line {
  const runs: Line = [];
  for (const [at, letter] of letters.entries()) {
    const last = runs.at(-1);
    // A space belongs to right-to-left text only between two of its words.
    const between = last?.rightToLeft && !LEFT_TO_RIGHT.test(letter.text) && letters[at + 1]?.rightToLeft;
    const sameWay = last?.rightToLeft === letter.rightToLeft || between;
    if (last && sameWay && last.face === letter.face && last.quiet === letter.quiet) {
      last.text += letter.text;
      last.width += letter.width;
    } else runs.push({ ...letter });
  }
  return runs;
}

/** Breaks after a space or a separator, and within a word that is wider than the line. */
function wrapLetters(letters: Run[], ems: number): Line[] {
  const lines: Line[] = [];
  let start = 0;
  do {
    let end = start;
    let afterBreak: number | undefined;
    let width = 0;
    for (let letter = letters[end]; letter; letter = letters[++end]) {
      width += letter.width;
      if (width > ems && end > start && letter.text !== ' ') break;
      if (BREAKS_AFTER.test(letter.text) && width > ems / 3) afterBreak = end + 1;
    }
    if (end < letters.length) end = afterBreak ?? end;
    lines.push(runsOf(letters.slice(start, end)));
    start = end;
  } while (start < letters.length);
  return lines;
}

/** The lines that the spans fill, at a width in ems. The PDF library wraps text of one font only. */
export function wrap(spans: readonly Span[], ems: number): Line[] {
  const paragraphs: Run[][] = [[]];
  for (const { text, style } of spans) {
    const face = style === 'bold' || style === 'code' ? style : 'plain';
    for (const [index, part] of printableLines(text).entries()) {
      if (index > 0) paragraphs.push([]);
      for (const letter of lettersOf(part, face))
        paragraphs
          .at(-1)
          ?.push({ ...letter, quiet: style === 'quiet', rightToLeft: RIGHT_TO_LEFT.test(letter.text) });
    }
  }
  return paragraphs.flatMap((letters) => wrapLetters(letters, ems));
}
