// Records that discovery looks up. Of a scan and a lookup, the later one speaks for each type of record.
import { domainsAbove, assetIdentity, type AssetRef } from '@/domain/asset';
import { recordsAfter, recordsOfType, type AssetRecord } from '@/domain/asset-records';
import type { HostRecords } from '@/domain/discovery';
import type { Context } from '../../context';
import { emit } from '../../queue/jobs';
import { assetsChanged } from './events';
import { historiesByIds, insertTerms, replaceTerms } from './history-store';
import { lookupsOf, saveLookups } from './lookup-store';
import { assetsByIds } from './store';
import type { LookedUp } from './tables';
import { FOUND_THROUGH, link, termsOf } from './terms';
import { lockAssets } from './write-store';

const LISTS = { dns: 'dnsRecords', whois: 'whois', geolocation: 'geolocations' } as const;
type Type = keyof typeof LISTS;
const TYPES = Object.keys(LISTS) as Type[];

/** An asset's current records. */
export function withLookups(scanned: AssetRecord[], lookedUp: LookedUp = {}): AssetRecord[] {
  return [...scanned.filter(({ type }) => !(type in lookedUp)), ...Object.values(lookedUp).flat()].filter(
    ({ historyStatus }) => historyStatus !== 'REMOVED',
  );
}

/** Drops the lists that a scan has just looked for too, and returns what is left, by asset id. */
export async function supersedeLookups(
  context: Context,
  assetIds: number[],
  seen: Map<number, HostRecords>,
): Promise<Map<number, LookedUp>> {
  const lookups = (await lookupsOf(context, assetIds)).map(({ assetId, records }) => ({
    assetId,
    records: Object.fromEntries(
      Object.entries(records).filter(([type]) => !seen.get(assetId)?.[LISTS[type as Type]]),
    ),
  }));
  await saveLookups(context, lookups);
  return new Map(lookups.map(({ assetId, records }) => [assetId, records]));
}

/** Takes one batch, by asset id, in a transaction. */
export async function recordLookups(
  context: Context,
  found: Map<number, HostRecords>,
  time: Date,
): Promise<void> {
  if (found.size === 0) return;
  const assets = await assetsByIds(context, await lockAssets(context, [...found.keys()]));
  const assetIds = assets.map(({ id }) => id);
  if (assetIds.length === 0) return;
  const histories = await historiesByIds(
    context,
    assets.map(({ historyId }) => historyId ?? 0),
  );
  const scanned = new Map(histories.map(({ assetId, records }) => [assetId, records]));
  const earlier = new Map(
    (await lookupsOf(context, assetIds)).map(({ assetId, records }) => [assetId, records]),
  );
  const steps = assets.map((asset) => {
    const lists = found.get(asset.id) ?? {};
    const before = withLookups(scanned.get(asset.id) ?? [], earlier.get(asset.id));
    const after = recordsAfter(before, { live: true, ...lists }, time);
    const records: LookedUp = { ...earlier.get(asset.id) };
    for (const type of TYPES) if (lists[LISTS[type]]) records[type] = recordsOfType(after, type);
    const terms = termsOf(asset, after).map((term) => ({ ...term, assetId: asset.id }));
    return {
      assetId: asset.id,
      records,
      terms,
      changed: after.some((one) => one.historyStatus !== 'NO_CHANGE'),
    };
  });
  await saveLookups(
    context,
    steps.map(({ assetId, records }) => ({ assetId, records })),
  );
  const changed = steps.filter((step) => step.changed);
  if (changed.length === 0) return;
  const changedIds = changed.map(({ assetId }) => assetId);
  await replaceTerms(
    context,
    changedIds,
    changed.flatMap(({ terms }) => terms),
  );
  await emit(context, assetsChanged, { assetIds: changedIds, fields: ['records'] });
}

/** Joins new assets to their ancestors in the graph. A name needs no such edge to the names above it. */
export async function linkToAncestors(
  context: Context,
  assets: { assetId: number; ref: AssetRef; ancestors: AssetRef[] }[],
): Promise<void> {
  const terms = assets.flatMap(({ assetId, ref, ancestors }) => {
    const implied = new Set([ref, ...domainsAbove(ref)].map(assetIdentity));
    return ancestors
      .filter((ancestor) => !implied.has(assetIdentity(ancestor)))
      .map((ancestor, number) => ({ ...link(FOUND_THROUGH, ancestor), number, assetId }));
  });
  if (terms.length > 0) await insertTerms(context, terms);
}
