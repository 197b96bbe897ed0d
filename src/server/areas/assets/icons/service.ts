import { DEFAULT_COUNTRY, parseStore, type AppStore } from '@/domain/app-store';
import { recordsOfType } from '@/domain/asset-records';
import { Refusal } from '@/domain/errors';
import type { ScopeRules } from '@/domain/scope';
import { DAY_MS } from '@/domain/time-zone';
import { fetchFavicon } from '@/integrations/icons/favicon';
import { requirePermission } from '../../../access';
import type { ServerConfig } from '../../../config';
import type { Context } from '../../../context';
import { historiesByIds } from '../history-store';
import { adapterOf, iconOf, whyOff } from '../listings/adapters';
import { listingsOf } from '../listings/store';
import { assetsByIds } from '../store';
import type { Asset, History } from '../tables';
import { iconsFetchedAfter, saveIcon, scannedByUs, type Icon } from './store';

const MAX_AT_ONCE = 100;
const CACHE_MS = 7 * DAY_MS;

type Fetch = () => Promise<string | undefined>;

async function fetchStoreIcon(
  config: ServerConfig,
  store: AppStore,
  appId: string,
): Promise<string | undefined> {
  try {
    const app = await adapterOf(config, store).lookUp(appId, DEFAULT_COUNTRY);
    return (app && (await iconOf(config, app))) ?? undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** How the icon may be had. A site is asked only where a scan, and so its user, has already sent us. */
function fetchFor(
  { kind, key }: Asset,
  history: History | undefined,
  scanned: boolean,
  config: ServerConfig,
): Fetch | undefined {
  const rules: ScopeRules = { allowPrivate: config.allowPrivate, dnsServer: config.dnsServer, exclude: [] };
  if (kind === 'android' || kind === 'ios') {
    const store = parseStore(kind);
    return whyOff(config, store) ? undefined : () => fetchStoreIcon(config, store, key);
  }
  const [web] = recordsOfType(history?.records ?? [], 'service')
    .filter(({ historyStatus, data }) => historyStatus !== 'REMOVED' && /^https?$/.test(data.protocol))
    .sort((a, b) => b.data.protocol.localeCompare(a.data.protocol));
  return kind === 'domain' && scanned && web
    ? () => fetchFavicon(`${web.data.protocol}://${key}:${web.data.port}`, rules)
    : undefined;
}

/** An app's own icon, its store icon, or a site's favicon. Those that are fetched are kept for a week. */
export async function iconsOf(context: Context, assetIds: number[]): Promise<Icon[]> {
  requirePermission(context.access, 'ATTACK_SURFACE_READ');
  if (assetIds.length > MAX_AT_ONCE) throw new Refusal(`Ask for at most ${MAX_AT_ONCE} icons at once.`);
  const assets = await assetsByIds(context, assetIds);
  if (assets.length === 0) return [];
  const histories = await historiesByIds(
    context,
    assets.map(({ historyId }) => historyId ?? 0),
  );
  const cached = await iconsFetchedAfter(
    context,
    assets.map(({ id }) => id),
    new Date(Date.now() - CACHE_MS),
  );
  const scanned = await scannedByUs(
    context,
    assets.map(({ id }) => id),
  );
  const listings = await listingsOf(context, assetIds);
  return Promise.all(
    assets.map(async (asset): Promise<Icon> => {
      const assetId = asset.id;
      const history = histories.find((one) => one.assetId === assetId);
      const image = history?.app?.icon ?? listings.find((one) => one.assetId === assetId && one.icon)?.icon;
      if (image) return { assetId, image };
      const known = cached.find((one) => one.assetId === assetId);
      const fetchIcon = fetchFor(asset, history, scanned.includes(assetId), context.platform.config);
      if (known || !fetchIcon) return known ?? { assetId, image: null };
      const icon = { assetId, image: (await fetchIcon()) ?? null };
      await saveIcon(context, icon);
      return icon;
    }),
  );
}
