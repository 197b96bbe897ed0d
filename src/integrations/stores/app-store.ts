// Apple's Search API: https://performance-partners.apple.com/search-api
import { z } from 'zod';
import type { StoreApp } from '@/domain/app-store';
import { parseJson } from '@/domain/json';
import { StoreSite, storeText, type StoreAdapter, type StoreSettings } from './store-site';

const HOSTS = { origin: 'https://itunes.apple.com', imageSuffix: '.mzstatic.com' };
const MAX_RESULTS = 10;

const Software = z.object({
  trackId: z.int().positive(),
  bundleId: z.string().regex(/^[\w.-]{1,255}$/),
  trackName: storeText(200),
  version: storeText(100),
  currentVersionReleaseDate: z.iso.datetime().optional(),
  description: storeText(4000).optional(),
  artistName: storeText(200).optional(),
  artworkUrl100: z.string().max(2000).optional(),
  price: z.number().optional(),
});

/** A number may also be that of a song, a developer or a bundle of apps, none of which has a bundle id. */
const Other = z.object({ wrapperType: z.string(), bundleId: z.undefined().optional() }).transform(() => null);

const Reply = z.object({ results: z.array(z.union([Software, Other])) });

function appOf(software: z.infer<typeof Software>, country: string): StoreApp {
  const released = software.currentVersionReleaseDate;
  return {
    store: 'ios_store',
    storeId: String(software.trackId),
    country,
    appId: software.bundleId,
    title: software.trackName,
    description: software.description ?? null,
    developer: software.artistName ?? null,
    version: software.version,
    releaseTime: released ? new Date(released) : null,
    isPaid: Boolean(software.price),
    iconUrl: software.artworkUrl100 ?? null,
  };
}

export function appStore(settings: StoreSettings): StoreAdapter {
  const site = new StoreSite('ios_store', HOSTS, settings);
  async function ask(path: string, query: Record<string, string>, country: string): Promise<StoreApp[]> {
    const reply = Reply.safeParse(parseJson(String(await site.get(path, { ...query, country }))));
    if (!reply.success) throw site.unreadable();
    return reply.data.results.slice(0, MAX_RESULTS).flatMap((one) => (one ? appOf(one, country) : []));
  }
  return {
    lookUp: async (id, country) =>
      (await ask('lookup', /^\d+$/.test(id) ? { id } : { bundleId: id }, country))[0],
    search: (term, country) =>
      ask('search', { term, media: 'software', entity: 'software', limit: String(MAX_RESULTS) }, country),
    icon: (url) => site.icon(url),
  };
}
