import { readdirSync, readFileSync } from 'node:fs';
import { readPage } from '@/features/support/manual/outline';

export const MANUAL_FILES = [
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
  'SECURITY.md',
  'CONTRIBUTING.md',
];

const BLOCK = /^(?:<!-- Not run: (.+) -->\n+)? *(`{3,})(\w*)\n([^]*?)^ *\2$/gm;

/** A page as the portal reads it, with its blocks of code and the prose around them. */
export function pageAt(file: string) {
  const text = readFileSync(file, 'utf8');
  const blocks = Array.from(text.matchAll(BLOCK), ([, notRun, , language, code]) => ({
    notRun,
    language,
    code,
  }));
  const prose = text.replace(BLOCK, '');
  const spans = Array.from(prose.matchAll(/`([^`]+)`/g), ([, code]) => code.replace(/\s+/g, ' '));
  return { ...readPage(file, text), file, blocks, prose, spans };
}
