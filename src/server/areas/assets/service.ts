import { ASSET_KINDS, assetIdentity, type AssetKind, type AssetRef } from '@/domain/asset';
import type { AssetFilter } from '@/domain/asset-filter';
import { FIELD_NAMES, QUERY_FIELDS } from '@/domain/asset-query/query';
import { Refusal } from '@/domain/errors';
import { can, requirePermission } from '../../access';
import type { Context } from '../../context';
import { batchesOf } from '../../db/batches';
import type { Page } from '../../db/paging';
import { saveAssets } from './save';
import { valuesInUse } from './search/values-store';
import * as store from './store';
import type { Asset } from './tables';

export { recordObservations } from './history-service';
export { assetsByIds } from './store';

export function listAssets(
  context: Context,
  filter: AssetFilter,
  listing: store.AssetListing = {},
): Promise<Page<Asset>> {
  requirePermission(context.access, 'ATTACK_SURFACE_READ');
  if (listing.orderBy === 'riskRating' && !can(context.access, 'READ'))
    return store.listAssets(context, filter, { ...listing, orderBy: null });
  return store.listAssets(context, filter, listing);
}

export async function getAsset(context: Context, id: number): Promise<Asset> {
  requirePermission(context.access, 'ATTACK_SURFACE_READ');
  const [asset] = await store.assetsByIds(context, [id]);
  if (!asset) throw new Refusal('Asset not found', 'NOT_FOUND');
  return asset;
}

/** Those of the assets that are in the inventory and that the caller may see, in no order. */
export function findAssets(context: Context, refs: AssetRef[]): Promise<Asset[]> {
  requirePermission(context.access, 'ATTACK_SURFACE_READ');
  return store.assetsByIdentities(context, refs.map(assetIdentity));
}

/** The ids of all that match, in batches that suit one short transaction each. */
export async function* matchingAssetIds(
  context: Context,
  filter: AssetFilter,
  size?: number,
): AsyncGenerator<number[]> {
  requirePermission(context.access, 'ATTACK_SURFACE_READ');
  for await (const ids of store.matchingIds(context, filter)) yield* batchesOf(ids, size);
}

export type AssetCounts = Record<AssetKind | 'total' | 'live' | 'dead', number>;

export async function countAssets(context: Context, filter: AssetFilter): Promise<AssetCounts> {
  requirePermission(context.access, 'ATTACK_SURFACE_READ');
  const counts = Object.fromEntries(
    [...ASSET_KINDS, 'total', 'live', 'dead'].map((name) => [name, 0]),
  ) as AssetCounts;
  for (const { kind, live, count } of await store.countAssets(context, filter)) {
    counts[kind] += count;
    counts.total += count;
    if (live !== null) counts[live ? 'live' : 'dead'] += count;
  }
  return counts;
}

export function suggestValues(
  context: Context,
  name: string,
  narrowing?: { search?: string | null; tagNames?: string[] | null },
): Promise<string[]> {
  requirePermission(context.access, 'ATTACK_SURFACE_READ');
  const field = FIELD_NAMES.find((known) => known === name);
  if (!field || ['date', 'boolean'].includes(QUERY_FIELDS[field].type))
    throw new Refusal(
      `There are no suggestions for "${name}". Name a text or number field of the query language.`,
    );
  return valuesInUse(context, field, narrowing);
}

/** The id of each asset, by `assetIdentity`. Those that are missing are added, to the inventory only if `listed`. */
export async function ensureAssets(
  context: Context,
  refs: AssetRef[],
  { listed = true } = {},
): Promise<Map<string, number>> {
  const ids = new Map<string, number>();
  for (const batch of batchesOf(refs, 1000)) {
    const saved = await saveAssets(
      context,
      batch.map((ref) => ({ ref })),
      { listed },
    );
    batch.forEach((ref, index) => saved[index] && ids.set(assetIdentity(ref), saved[index].id));
  }
  return ids;
}
