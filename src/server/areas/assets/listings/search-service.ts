import { LRUCache } from 'lru-cache';
import {
  parseCountry,
  parseStore,
  parseStoreLink,
  STORE_FACTS,
  type StoreAddress,
  type StoreApp,
} from '@/domain/app-store';
import { Refusal } from '@/domain/errors';
import { requirePermission } from '../../../access';
import type { ServerConfig } from '../../../config';
import type { Context } from '../../../context';
import { requiredText } from '../../../text-input';
import { adapterOf } from './adapters';

const LIKE_AN_ID = /^[\w-]+(\.[\w-]+)+$/;

/** Apple allows about 20 calls a minute, and Google bans an address that asks too much. */
const searches = new LRUCache<string, StoreApp[]>({ max: 200, ttl: 5 * 60_000 });

export interface StoreRequest {
  platform: string;
  countryCode?: string | null;
}

/** `text` is a link, which names its own store, or what is to be sought in the store of the request. */
function addressOf(text: string, { platform, countryCode }: StoreRequest): StoreAddress {
  const country = parseCountry(countryCode);
  const linked = parseStoreLink(text, country);
  if (!linked && text.includes('://'))
    throw new Refusal('That is not the link of an app on Google Play, the App Store or TestFlight.');
  return linked ?? { store: parseStore(platform), storeId: text, country };
}

/** Always asks the store. It waits on outside I/O, and so must not run in a transaction. */
export async function fetchApp(
  config: ServerConfig,
  { store, storeId, country }: StoreAddress,
): Promise<StoreApp> {
  const app = await adapterOf(config, store).lookUp(storeId, country);
  if (app) return app;
  throw new Refusal(
    store === 'ios_testflight'
      ? 'TestFlight knows no such link. It may have been withdrawn.'
      : `No ${STORE_FACTS[store].label} listing of ${storeId} was found for the country ${country}.`,
    'NOT_FOUND',
  );
}

export function lookUpApp(context: Context, typed: string, request: StoreRequest): Promise<StoreApp> {
  requirePermission(context.access, 'ATTACK_SURFACE_AUDIT');
  return fetchApp(context.platform.config, addressOf(requiredText('The app', typed, 500), request));
}

/** Takes words, an id or a link. */
export async function searchApps(
  context: Context,
  typed: string,
  request: StoreRequest,
): Promise<StoreApp[]> {
  requirePermission(context.access, 'ATTACK_SURFACE_AUDIT');
  const { config } = context.platform;
  const text = requiredText('A name, an id or a link', typed, 500);
  const address = addressOf(text, request);
  if (address.storeId !== text) return [await fetchApp(config, address)];

  const adapter = adapterOf(config, address.store);
  const key = JSON.stringify([context.access.organisationId, address, config.sourceUrl]);
  const known = searches.get(key);
  if (known) return known;
  // A name such as Booking.com looks like an id too.
  const exact = LIKE_AN_ID.test(text) && (await adapter.lookUp(text, address.country));
  const apps = exact ? [exact] : await adapter.search(text, address.country);
  searches.set(key, apps);
  return apps;
}
