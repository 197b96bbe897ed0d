import { isIP } from 'node:net';
import { getDomainWithoutSuffix } from 'tldts';
import type { Site } from '../site';
import { archiveSignatures, FILE_SIGNATURES } from './file-signatures';
import type { Page } from './pages';
import type { Signature } from './signature';
import { LISTINGS, TOOL_SIGNATURES } from './tool-signatures';

const MAX_FOLDERS = 40;
const MAX_SOURCE_FILES = 15;
const SOURCE_FILE = /\.(php|aspx?|jsp|cfm|cgi|pl)$/i;

/** Only a server that does not run the file sends its code, so a copy of the page itself proves nothing. */
const SOURCE_COPY: Signature = {
  kind: 'backup',
  name: 'Copy of source code',
  paths: 'index.php.bak config.php.bak config.php~ wp-config.php.bak wp-config.php~ wp-config.php.save',
  proof: /^[ \t]*(<\?php\s|<%@ ?(page|language|taglib)|<cf(set|query) |#!\/usr\/bin\/(env )?(perl|python))/im,
  bytes: 4096,
};
const SWAP_FILE: Signature = {
  kind: 'backup',
  name: 'Vim swap file',
  paths: '.wp-config.php.swp',
  proof: /^b0VIM \d/,
  bytes: 64,
};

export interface Guess {
  /** Ends with a slash. */
  folder: string;
  path: string;
  signatures: Signature[];
}

function folderOf(url: string): string {
  return new URL('.', url).href;
}

function shortest(urls: string[], count: number): string[] {
  return [...new Set(urls)].sort((a, b) => a.length - b.length || (a < b ? -1 : 1)).slice(0, count);
}

function foldersAbove(url: string): string[] {
  const { origin, pathname } = new URL(url);
  const names = pathname.split('/').slice(1, -1).slice(0, 6);
  return names.map((_name, index) => `${origin}/${names.slice(0, index + 1).join('/')}/`);
}

/** An archive that is named for the site and that its pages offer is a download. */
function namedArchives({ origin, pages }: Site): Signature[] {
  const { hostname } = new URL(origin);
  const stems =
    isIP(hostname) || hostname.includes(':') ? [] : [hostname, getDomainWithoutSuffix(hostname) ?? hostname];
  return archiveSignatures(
    stems.filter(
      (stem) => !pages.some(({ text }) => text.includes(`${stem}.zip`) || text.includes(`${stem}.tar.gz`)),
    ),
  );
}

/** Known names in the root and in the first page's folder, copies of the files seen, and the folders above them. */
export function guessesFor(site: Site, pages: Page[]): Guess[] {
  const guesses = new Map<string, Guess>();
  const add = (folder: string, path: string, ...signatures: Signature[]): void => {
    const guess = guesses.get(folder + path) ?? { folder, path, signatures: [] };
    guess.signatures = [...new Set([...guess.signatures, ...signatures])];
    guesses.set(folder + path, guess);
  };
  const root = `${site.origin}/`;
  const known = [...FILE_SIGNATURES, ...TOOL_SIGNATURES, SOURCE_COPY, SWAP_FILE, ...namedArchives(site)];
  for (const folder of new Set([root, folderOf(site.pages[0]?.url ?? root)])) {
    // Plug-ins read a policy only at the root.
    for (const signature of known.filter(({ kind }) => kind !== 'cross-domain-policy' || folder === root))
      for (const path of signature.paths.match(/\S+/g) ?? []) add(folder, path, signature);
  }
  const seen = pages
    .flatMap(({ reply, resources }) => [reply.url, ...resources.map(({ url }) => url)])
    .concat(site.endpoints.map(({ url }) => url))
    .filter((url) => url.startsWith(root) && !/[{*]/.test(url))
    .map((url) => url.replace(/[?#;].*/, ''));
  for (const file of shortest(
    seen.filter((url) => SOURCE_FILE.test(url)),
    MAX_SOURCE_FILES,
  )) {
    const [folder, name] = [folderOf(file), file.slice(file.lastIndexOf('/') + 1)];
    for (const ending of ['.bak', '.old', '.orig', '~']) add(folder, name + ending, SOURCE_COPY);
    add(folder, `.${name}.swp`, SWAP_FILE);
  }
  for (const folder of shortest([...new Set(seen)].flatMap(foldersAbove), MAX_FOLDERS)) {
    const above = new URL('..', folder).href;
    add(above, folder.slice(above.length), ...LISTINGS);
  }
  return [...guesses.values()];
}
