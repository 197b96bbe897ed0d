import { z } from 'zod';
import { renderedMarkup } from '@/facts/web-probes';
import { soundsHarmful } from '../crawl/harm';
import type { Site, SiteReply } from '../site';
import { inertElement } from './breakouts';
import { defineProbe } from './ledger';
import { newMarker } from './markers';
import { isPage, walkHtml } from './replies';
import { parsedAs } from './sightings';
import type { Resource } from './targets';

const FRAGMENT = 'URL fragment';
const MAX_NAMES = 12;
/** A script that imports others may read the address in one of them. */
const READS_ADDRESS = /\blocation\b|\bdocument\.(URL|documentURI|baseURI)\b|\bimport\b/;
const READS_OTHER_PART = /\blocation\.(search|pathname|origin|host|hostname|port|protocol)\b/g;
/** Headers are read by the same call as a query's values. */
const ASKS_FOR_NAME = /(?<![hH]eaders\??)\.get\(\s*['"`](?!Location\b|Content-)([\w-]{1,40})['"`]\s*\)/g;
const RUNS_TEXT = /\b(eval|Function)\s*\(|\bset(Timeout|Interval)\s*\(\s*['"`]/;
const NAVIGATES = /\b(location|href)\s*=[^=]|\blocation\.(assign|replace)\(|['"]href['"]\s*,/;
const sightings = z.array(
  z.object({
    html: z.string().optional(),
    as: z.enum(['code', 'handler', 'script-url', 'element']).optional(),
  }),
);

/** A script of this origin that the crawl did not keep counts as one that reads the address. */
function scriptsOf(page: SiteReply, site: Site): string {
  const texts: string[] = [];
  walkHtml(page.text, (part) => {
    if (part.kind === 'text' && part.within.at(-1) === 'script') texts.push(part.text);
    if (part.kind !== 'attribute') return;
    if (part.name.startsWith('on')) texts.push(part.value);
    if (part.tag !== 'script' || part.name !== 'src' || !URL.canParse(part.value, page.url)) return;
    const { href, origin } = new URL(part.value, page.url);
    if (origin === site.origin) texts.push(site.scripts.find(({ url }) => url === href)?.text ?? 'import');
  });
  return texts.join('\n');
}

interface Attempt {
  url: string;
  /** The proof word of each part of the address. */
  proofs: [item: string, proof: string][];
}

function attempts(page: SiteReply, scripts: string): Attempt[] {
  const asked = [...scripts.matchAll(ASKS_FOR_NAME)].map(([, name = '']) => name);
  const names = [...new Set([...new URL(page.url).searchParams.keys(), ...asked])]
    .filter((name) => !soundsHarmful(name))
    .slice(0, MAX_NAMES);
  const shapes = [(proof: string) => `"'>${inertElement(proof)}`];
  if (NAVIGATES.test(scripts)) shapes.push((proof) => `javascript:${proof}`);
  if (RUNS_TEXT.test(scripts)) {
    shapes.push(
      ...['', "'", '"'].map((quote) => (proof: string) => `${quote}-typeof(${proof})${quote && `-${quote}`}`),
    );
  }
  const readsFragment = READS_ADDRESS.test(scripts.replace(READS_OTHER_PART, '')) || /hash/.test(scripts);
  return shapes.flatMap((shape, index) => {
    const proof = newMarker();
    const pairs = index === 0 ? names.map((name) => `&${name}=${shape(proof)}`).join('') : '';
    const byFragment: Attempt = { url: `${page.url}#${shape(proof)}${pairs}`, proofs: [[FRAGMENT, proof]] };
    const url = new URL(page.url);
    const proofs = names.map((name): [string, string] => [name, newMarker()]);
    for (const [name, own] of proofs) url.searchParams.set(name, shape(own));
    url.search = url.search.replaceAll('+', '%20');
    return [...(readsFragment ? [byFragment] : []), ...(names.length > 0 ? [{ url: url.href, proofs }] : [])];
  });
}

/** A proof word is made a variable that notes being read. It gives undefined, so a `javascript:` URL goes nowhere. */
function watching(proofs: string[]): { before: string; expression: string } {
  const list = JSON.stringify(proofs);
  return {
    before: `window.glacisRan = new Set();
      for (const name of ${list}) Object.defineProperty(window, name, { get: () => void glacisRan.add(name) });`,
    expression: `${list}.map((name) => {
      if (glacisRan.has(name)) return { as: 'code' };
      const selectors = { handler: '[on' + name + ']', 'script-url': 'a[href^="javascript:' + name + '"]', element: name };
      for (const [as, selector] of Object.entries(selectors)) {
        const element = document.querySelector(selector);
        if (element) return { as, html: element.cloneNode().outerHTML.slice(0, 300) };
      }
      return {};
    })`,
  };
}

export const dom = defineProbe({
  fact: renderedMarkup,
  idle: 'No page has a script that reads its address.',
  applies: ({ page, site }: Resource) => isPage(page) && READS_ADDRESS.test(scriptsOf(page, site)),
  async *run({ page, site, send }: Resource) {
    for (const { url, proofs } of attempts(page, scriptsOf(page, site))) {
      // Sent plainly too: it tells what the server put in the page, and whether a firewall stepped in.
      const served = await send({ url: url.replace(/#.*/, '') });
      const { value } = await site.render(url, watching(proofs.map(([, proof]) => proof)));
      for (const [index, { html, as }] of sightings.parse(value).entries()) {
        const [item, proof = ''] = proofs[index] ?? [];
        if (!as) continue;
        const { request, ...exchange } = served.evidence();
        const fragment = item === FRAGMENT ? url.replace(/^[^#]*/, '') : '';
        yield {
          url: page.url,
          item,
          html,
          parsedAs: as,
          fromServer: parsedAs(served.text, proof) !== undefined,
          exchanges: [{ ...exchange, request: { ...request, url: request.url + fragment } }],
        };
      }
    }
  },
});
