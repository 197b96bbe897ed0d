import { LRUCache } from 'lru-cache';
import { ALL_STORES_SOURCE, STORE_FACTS, type AppStore, type StoreApp } from '@/domain/app-store';
import { Refusal } from '@/domain/errors';
import { DAY_MS } from '@/domain/time-zone';
import { appStore } from '@/integrations/stores/app-store';
import { googlePlay } from '@/integrations/stores/google-play';
import type { StoreAdapter } from '@/integrations/stores/store-site';
import { testFlight } from '@/integrations/stores/testflight';
import type { ServerConfig } from '../../../config';

const ADAPTERS = { android_store: googlePlay, ios_store: appStore, ios_testflight: testFlight };

const icons = new LRUCache<string, string>({
  maxSize: 8 * 1024 ** 2,
  sizeCalculation: ({ length }) => length,
  ttl: DAY_MS,
});

/** Why the store is not asked, and how to switch it on. Undefined if it is on. */
export function whyOff({ offline, source = [] }: ServerConfig, store: AppStore): string | undefined {
  const { label, source: name } = STORE_FACTS[store];
  const isOn = source.includes(name) || source.includes(ALL_STORES_SOURCE);
  if (isOn && !offline) return undefined;
  const advice = offline
    ? 'start the server without --offline'
    : `use the Administration page or start the server with --source ${name}`;
  return `${label} lookups are off. To switch them on, ${advice}${offline && !isOn ? ` and with --source ${name}` : ''}.`;
}

/** The only way to a store. It refuses one that is off. */
export function adapterOf(config: ServerConfig, store: AppStore): StoreAdapter {
  const reason = whyOff(config, store);
  if (reason) throw new Refusal(reason);
  const standIn = config.sourceUrl?.[STORE_FACTS[store].source];
  return ADAPTERS[store]({ standIn, dnsServer: config.dnsServer });
}

export async function iconOf(config: ServerConfig, { store, iconUrl }: StoreApp): Promise<string | null> {
  if (!iconUrl) return null;
  const known = icons.get(iconUrl);
  const icon = known ?? (await adapterOf(config, store).icon(iconUrl));
  if (icon && !known) icons.set(iconUrl, icon);
  return icon ?? null;
}
