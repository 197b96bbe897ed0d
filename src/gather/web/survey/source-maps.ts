import { Refusal } from '@/domain/errors';
import type { Evidence } from '@/domain/evidence';
import { headerValues } from '@/facts/web';
import { resolveWebUrl } from '@/facts/web-document';
import { maskUrl } from '@/facts/web-masking';
import type { Site, SiteReply } from '../site';
import { ask, attempt, settled } from './asker';
import { secretsIn } from './leaks';
import type { Look, Seen } from './looks';

export const MAP_KINDS = ['source-map', 'source-map-secret'] as const;
const MAX_BYTES = 10 * 2 ** 20;
const MAX_LISTED = 10;
const NAMED_MAP = /\/[/*][#@] ?sourceMappingURL=([^\s*'"`]+)\s*(\*\/\s*)?$/;
/** The code of packages is public already. */
const NOT_OWN =
  /node_modules|bower_components|(^|\/)(vendor|webpack\/(bootstrap|runtime|universal))|\(webpack\)/;

interface Source {
  path: string;
  text: string;
}

/** ECMA-426. An index map holds further maps, one level deep. */
function sourcesOf(map: unknown, nested = false): Source[] {
  const { version, sources, sourcesContent, sections } = Object(map) as Record<string, unknown>;
  if (Number(version) !== 3) return [];
  if (Array.isArray(sections) && !nested)
    return sections.flatMap((section) => sourcesOf(Object(section).map, true));
  if (!Array.isArray(sources) || !Array.isArray(sourcesContent)) return [];
  return sources.flatMap((path: unknown, index) => {
    const text: unknown = sourcesContent[index];
    return typeof path === 'string' && typeof text === 'string' && text
      ? [{ path: path.slice(0, 200), text }]
      : [];
  });
}

/** The site's own files in a map. A map without their text shows little more than the script does. */
export function ownSources(text: string): Source[] {
  try {
    return sourcesOf(JSON.parse(text.replace(/^\)\]\}'.*/, ''))).filter(({ path }) => !NOT_OWN.test(path));
  } catch {
    return [];
  }
}

async function mapOf(site: Site, script: SiteReply): Promise<{ url: string; text: string } | undefined> {
  const lastComment = script.text.slice(Math.max(0, script.text.lastIndexOf('sourceMappingURL=') - 4));
  const named =
    ['sourcemap', 'x-sourcemap'].flatMap((name) => headerValues(script.headers, name))[0] ??
    NAMED_MAP.exec(lastComment)?.[1];
  const inline = /^data:[^,]{0,100};base64,/.exec(named ?? '')?.[0];
  if (named && inline)
    return { url: script.url, text: Buffer.from(named.slice(inline.length), 'base64').toString() };
  // A build that leaves out the comment often still publishes the map.
  const url = resolveWebUrl(named, script.url) ?? `${script.url.replace(/\?.*/, '')}.map`;
  if (new URL(url).origin !== site.origin) return undefined;
  const reply = settled(await ask(site, { url, maxBytes: MAX_BYTES }));
  if (reply.status !== 200) return undefined;
  if (reply.cut) throw new Refusal(`${maskUrl(url)} is larger than ${MAX_BYTES / 2 ** 20} MiB.`);
  return { url, text: reply.text };
}

/** A package that is served as it was published opens with its licence, and its map shows only public code. */
function isPackage({ url, text }: SiteReply): boolean {
  const banner = /^\s*(\/\*[^]*?\*\/|(\/\/.*\s*)+)/.exec(text.slice(0, 2000))?.[0] ?? '';
  const licensed = /\b(MIT|Apache|BSD|[AL]?GPL|MPL|ISC)\b/.test(banner);
  return licensed || /\/(node_modules|bower_components|vendor|libs?|webjars)\//.test(new URL(url).pathname);
}

/** The looks have no URL yet: they belong to the pages that load the script. */
export function sourceMapLooks(site: Site, script: SiteReply): Promise<Look[]> {
  return attempt(MAP_KINDS, undefined, async () => {
    const map = await mapOf(site, script);
    const sources = ownSources(map?.text ?? '');
    if (!map || sources.length === 0) return [];
    const name = maskUrl(map.url);
    const table = (columns: string[], rows: string[][]) => (): Evidence[] => [
      { kind: 'table', caption: name, columns, rows },
    ];
    const paths = sources.map(({ path }) => path);
    const listed = table(
      ['Source file'],
      paths.slice(0, MAX_LISTED).map((path) => [path]),
    );
    const secrets = sources.flatMap(({ path, text }) =>
      secretsIn(text).map(({ id, label, masked, index }): Seen => {
        const line = String(text.slice(0, index).split('\n').length);
        return {
          name: label,
          item: id,
          key: `${name} ${masked}`,
          evidence: table(['Source file', 'Line', 'Value'], [[path, line, masked]]),
        };
      }),
    );
    return [
      { kind: 'source-map', seen: isPackage(script) ? [] : [{ name, key: name, evidence: listed }] },
      { kind: 'source-map-secret', seen: secrets.slice(0, MAX_LISTED) },
    ];
  });
}
