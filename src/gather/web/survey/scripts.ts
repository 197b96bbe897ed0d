import type { FindFlaws, LibraryFlaw } from '@/domain/advisory-feed';
import { NPM_NAMES } from '@/facts/libraries/npm-names';
import { advisoriesFor } from '@/facts/site-advisories';
import { isGone, whyBlocked } from '@/facts/web';
import { maskUrl } from '@/facts/web-masking';
import type { Site, SiteReply } from '../site';
import { librariesAt, librariesIn, type Library } from './libraries';
import { gaps, type Look, type Seen } from './looks';
import type { Page } from './pages';
import { MAP_KINDS, sourceMapLooks } from './source-maps';

const MAX_MAPS = 1000;
const SCRIPT_KINDS = ['library', ...MAP_KINDS] as const;

function libraryLook(libraries: Library[], script: string, findFlaws?: FindFlaws): Look {
  const imported = ({ name, version }: Library): LibraryFlaw[] =>
    version && findFlaws ? findFlaws(`npm/${NPM_NAMES.get(name)}`, version) : [];
  const seen = libraries
    .map((library) => ({ ...library, importedFlaws: imported(library) }))
    .filter(
      ({ name, version, importedFlaws }) => importedFlaws.length + advisoriesFor(name, version).length > 0,
    )
    .map(({ name, version, proof, importedFlaws }): Seen => ({
      name,
      version,
      importedFlaws,
      item: name,
      key: `${name} ${version}`,
      evidence: () => [
        {
          kind: 'table',
          caption: `${name} ${version}`,
          columns: ['Script', 'Recognised by'],
          rows: [[script, proof]],
        },
      ],
    }));
  return { kind: 'library', seen };
}

/** What the scripts of each page hold. Bundlers rename scripts with each release, so the place is the page. */
export async function scriptLooks(
  site: Site,
  pages: Page[],
  findFlaws?: FindFlaws,
): Promise<{ looks: Look[]; libraries: Library[] }> {
  const libraries: Library[] = [];
  const noted = (found: Library[], script: string): Look => {
    libraries.push(...found);
    return libraryLook(found, script, findFlaws);
  };
  const examine = async (script: SiteReply, index: number): Promise<Look[]> => {
    const failure = script.blocked ?? whyBlocked(script.url, script.status);
    if (failure || isGone(script.status)) return gaps(SCRIPT_KINDS, failure);
    const maps =
      index < MAX_MAPS
        ? await sourceMapLooks(site, script)
        : gaps(MAP_KINDS, `Only ${MAX_MAPS} source maps are asked for.`);
    return [noted(librariesIn(script.text), maskUrl(script.url)), ...maps, ...gaps(SCRIPT_KINDS, script.cut)];
  };
  const read = new Map<string, Look[]>();
  for (const [index, script] of site.scripts.entries()) read.set(script.url, await examine(script, index));
  const unread = (url: string): Look[] => [
    noted(librariesAt(url), maskUrl(url)),
    ...gaps(SCRIPT_KINDS, new URL(url).origin === site.origin ? `${maskUrl(url)} was not read.` : undefined),
  ];
  // The crawl keeps a script that is missing, or that turns out to be a page, among the pages.
  const empty = new Set(
    site.pages.filter(({ status }) => status === 200 || isGone(status)).map(({ url }) => url),
  );
  const named = new Set(pages.flatMap(({ scriptUrls }) => scriptUrls));
  for (const url of named) if (!read.has(url)) read.set(url, empty.has(url) ? [] : unread(url));
  const looks = pages.flatMap(({ reply, scriptUrls, inlineScripts }) =>
    [
      ...SCRIPT_KINDS.map((kind): Look => ({ kind, seen: [] })),
      ...scriptUrls.flatMap((url) => read.get(url) ?? []),
      ...inlineScripts.map((text) => noted(librariesIn(text), 'Inline script')),
    ].map((look) => ({ ...look, url: reply.url })),
  );
  // No markup names a script that another script loads, so it is its own place.
  const loadedLater = [...read]
    .filter(([url]) => !named.has(url))
    .flatMap(([url, found]) =>
      [...SCRIPT_KINDS.map((kind): Look => ({ kind, seen: [] })), ...found].map((look) => ({ ...look, url })),
    );
  return { looks: [...looks, ...loadedLater], libraries };
}
