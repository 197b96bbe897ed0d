import { Refusal } from '@/domain/errors';

export interface ZoneEntry {
  line: number;
  /** It began with a blank, so it has the owner of the entry before. */
  isIndented: boolean;
  words: string[];
}

/** A comment, a quoted string, a bracket, a word, or a quotation mark that is never closed. */
const TOKEN = /;.*|"(?:[^"\\]|\\.)*"|[()]|(?:[^\s;()"\\]|\\.?)+|"/g;
const MAX_LINE = 100_000;

/** Splits a zone file as RFC 1035, section 5.1 says: an entry ends with its line, unless a bracket is open. */
export function* zoneEntries(text: string, file: string): Iterable<ZoneEntry> {
  let open: ZoneEntry | undefined;
  let depth = 0;
  for (const [index, content] of text.split(/\r\n?|\n/).entries()) {
    if (content.length > MAX_LINE)
      throw new Refusal(`Line ${index + 1} of ${file} is too long for a zone file.`);
    const entry = open ?? { line: index + 1, isIndented: /^\s/.test(content), words: [] };
    // Not in the standard, but people write them.
    if (/^\s*(#|\/\/)/.test(content)) continue;
    for (const [token] of content.matchAll(TOKEN)) {
      if (token === '(') depth++;
      else if (token === ')') depth = Math.max(0, depth - 1);
      else if (!token.startsWith(';')) entry.words.push(token);
    }
    open = depth > 0 ? entry : undefined;
    if (!open && entry.words.length > 0) yield entry;
  }
  if (open)
    throw new Refusal(
      `The bracket on line ${open.line} of ${file} is never closed. The file may be cut short.`,
    );
}
