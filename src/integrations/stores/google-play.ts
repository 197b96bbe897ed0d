// Google Play has no public API for other people's apps, so its pages are read.
import { z } from 'zod';
import type { StoreApp } from '@/domain/app-store';
import { parseJson } from '@/domain/json';
import { elementsIn } from '../icons/tags';
import { StoreSite, storeText, type StoreAdapter, type StoreSettings } from './store-site';

const HOSTS = { origin: 'https://play.google.com', imageSuffix: '.googleusercontent.com' };
/** A search page names no versions, so each result costs a request of its own. */
const MAX_RESULTS = 6;
const BLOCK_START = 'AF_initDataCallback({';
const BLOCK_END = ', sideChannel:';

/** The arrays that a page's scripts hold, each written `AF_initDataCallback({key: …, data:[…], sideChannel: {}})`. */
function dataBlocks(page: Buffer): unknown[] {
  return String(page)
    .split(BLOCK_START)
    .slice(1)
    .map((block) => {
      const [script = ''] = block.split('</script', 1);
      return parseJson(script.slice(script.indexOf('data:') + 'data:'.length, script.lastIndexOf(BLOCK_END)));
    });
}

/** The arrays are protocol buffers: field n is at index n - 1, or under its number in an object that comes last. */
function at(value: unknown, ...path: number[]): unknown {
  return path.reduce((message: unknown, index) => {
    if (!Array.isArray(message)) return undefined;
    const last: unknown = message.at(-1);
    const isSparse = typeof last === 'object' && last !== null && !Array.isArray(last);
    return isSparse && index >= message.length - 1 ? Reflect.get(last, index + 1) : message[index];
  }, value);
}

const Details = z
  .object({
    title: storeText(200),
    iconUrl: z.string().max(2000),
    summary: storeText(4000).nullish(),
    developer: storeText(200).nullish(),
    version: storeText(100).nullish(),
    updatedSeconds: z.number().min(0).max(1e11).nullish(),
    priceMicros: z.number().nullish(),
  })
  // With neither, the fields have probably moved, and a monitor would never again see a change.
  .refine(({ version, updatedSeconds }) => version || updatedSeconds);

function detailsIn(block: unknown): z.infer<typeof Details> | undefined {
  const app = at(block, 1, 2);
  return Details.safeParse({
    title: at(app, 0, 0),
    iconUrl: at(app, 95, 0, 3, 2),
    summary: at(app, 73, 0, 1),
    developer: at(app, 68, 0),
    version: at(app, 140, 0, 0, 0),
    updatedSeconds: at(app, 145, 0, 1, 0),
    priceMicros: at(app, 57, 0, 0, 0, 0, 1, 0, 0),
  }).data;
}

export function readPlayPage(page: Buffer, appId: string, country: string): StoreApp | undefined {
  const details = dataBlocks(page).map(detailsIn).find(Boolean);
  return (
    details && {
      store: 'android_store',
      storeId: appId,
      country,
      appId,
      title: details.title,
      description: details.summary ?? null,
      developer: details.developer ?? null,
      version: (details.version !== 'Varies with device' && details.version) || null,
      releaseTime: details.updatedSeconds ? new Date(details.updatedSeconds * 1000) : null,
      isPaid: Boolean(details.priceMicros),
      // Google's image hosts scale an image to the size named after `=s`.
      iconUrl: details.iconUrl.replace(/(=.*)?$/, '=s96'),
    }
  );
}

export function googlePlay(settings: StoreSettings): StoreAdapter {
  const site = new StoreSite('android_store', HOSTS, settings);
  /** The page of an app that is not out yet has no release, so one that cannot be read hides no other. */
  async function appsAmong(ids: string[], country: string): Promise<StoreApp[]> {
    const pages = await Promise.all(
      ids.map((id) => site.get('store/apps/details', { id, hl: 'en', gl: country })),
    );
    const apps = ids.flatMap((id, index) => (pages[index] && readPlayPage(pages[index], id, country)) ?? []);
    if (apps.length === 0 && pages.some(Boolean)) throw site.unreadable();
    return apps;
  }
  async function search(words: string, country: string): Promise<StoreApp[]> {
    const page = await site.get('store/search', { q: words, c: 'apps', hl: 'en', gl: country });
    if (!page?.includes(BLOCK_START)) throw site.unreadable();
    const ids = elementsIn(page, 'a').flatMap(
      ({ href = '' }) => /\/store\/apps\/details\?id=([\w.]{1,255})/.exec(href)?.[1] ?? [],
    );
    return appsAmong([...new Set(ids)].slice(0, MAX_RESULTS), country);
  }
  return {
    lookUp: async (id, country) => (await appsAmong([id], country))[0],
    search,
    icon: (url) => site.icon(url),
  };
}
