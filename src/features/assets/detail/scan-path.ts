import { buildRequestPath } from '@/domain/app-store';
import { PUBLIC_ZONE } from '@/domain/asset';
import { sitesOf } from '@/domain/asset-records';
import { pathWithQuery } from '@/domain/portal-path';
import type { Asset } from './detail-queries';

const NEW_SCAN = '/scan/new';

/** The form for a new scan, with a host and its known sites filled in. Of nodes, only a range can be scanned. */
export function scanPathOf(asset: Asset): string | undefined {
  const { kind, key, nodeType, services, zone } = asset;
  if (kind === 'android' || kind === 'ios')
    return asset.storeListings.length > 0 ? buildRequestPath(asset.id) : NEW_SCAN;
  if (kind === 'node' && nodeType !== 'network') return undefined;
  const hasSite = services.length === 0 || services.some(({ protocol }) => /^https?$/.test(protocol));
  const urls = kind !== 'node' && hasSite ? sitesOf(asset, services) : [];
  return pathWithQuery(NEW_SCAN, [
    ...urls.map((value) => ({ name: 'url', value })),
    { name: 'network', value: key },
    ...(zone === PUBLIC_ZONE ? [] : [{ name: 'zone', value: zone }]),
  ]);
}
