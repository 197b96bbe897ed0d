import { escapeLike } from '../../../db/paging';

/** A class, an escape, or any one character. */
const ATOM = /\[\^?\]?(?:\[:\^?[a-z]+:\]|\\[^]|[^\]\\])*\]|\\[^]|[^]/gu;
/** Flags, quoting, and escapes of more than one character. */
const BEYOND_US = /\(\?[^:]|\\[QxpP\d]/;

interface Outline {
  /** Whatever the expression matches, one of these LIKE patterns matches. */
  likes: string[];
  /** Whether the reverse holds too. */
  exact: boolean;
}

/** Splits at the top level into alternatives, each a list of atoms in which a group is the one atom `(`. */
function alternativesOf(pattern: string): string[][] {
  const alternatives: string[][] = [[]];
  let depth = 0;
  for (const atom of pattern.match(ATOM) ?? []) {
    if (depth === 0 && atom === '|') alternatives.push([]);
    else if (depth === 0) alternatives.at(-1)?.push(atom);
    depth += atom === '(' ? 1 : atom === ')' ? -1 : 0;
  }
  return alternatives;
}

function outlineOf(atoms: string[]): { like: string; exact: boolean } {
  const parts: string[] = [];
  let exact = true;
  const start = atoms[0] === '^' && !/^[*+?{]$/.test(atoms[1] ?? '');
  const end = atoms.at(-1) === '$';
  for (const atom of atoms.slice(start ? 1 : 0, end ? -1 : undefined)) {
    const literal = /^(?:\\([ -/:-@[-`{-~])|([^$()*+.?[\\^{]))$/.exec(atom)?.slice(1).join('');
    // What follows a brace may be a count, so nothing more is certain.
    if (atom === '{') return { like: `${start ? '' : '%'}${parts.slice(0, -1).join('')}%`, exact: false };
    if (/^[*+?]$/.test(atom)) {
      exact &&= atom === '*' && parts.at(-1) === '_';
      parts.splice(-1, 1, '%');
    } else if (atom === '.') parts.push('_');
    else if (literal && literal < '\x7f') parts.push(escapeLike(literal.toLowerCase()));
    else {
      exact = false;
      parts.push('%');
    }
  }
  return { like: `${start ? '' : '%'}${parts.join('')}${end ? '' : '%'}`, exact };
}

/** What LIKE can say of a valid regular expression on folded text. Most that people type need nothing more. */
export function outlinePattern(pattern: string): Outline {
  if (BEYOND_US.test(pattern)) return { likes: ['%'], exact: false };
  const outlines = alternativesOf(pattern).map(outlineOf);
  return { likes: outlines.map(({ like }) => like), exact: outlines.every(({ exact }) => exact) };
}
