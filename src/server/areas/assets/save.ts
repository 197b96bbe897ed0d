import type { AssetRef } from '@/domain/asset';
import type { Context } from '../../context';
import { emit } from '../../queue/jobs';
import { assetsChanged } from './events';
import { namingColumns } from './names';
import { attachTags, detachOtherTags } from './tag-link-store';
import * as store from './write-store';

export interface Draft extends store.Details {
  ref: AssetRef;
  /** Replaces the asset's tags. */
  tagIds?: number[];
}

export interface Saved {
  id: number;
  /** `hidden`: it exists, under an owner that the caller may not see. */
  outcome: 'created' | 'updated' | 'skipped' | 'hidden';
}

const stated = <Fields extends object>(fields: Fields): Partial<Fields> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;

/** Adds a batch of assets, and with `update` changes those that exist. Call it in a transaction. One result per draft. */
export async function saveAssets(
  context: Context,
  drafts: Draft[],
  { update = false, listed = true } = {},
): Promise<Saved[]> {
  const named = drafts.map(({ ref, ...details }) => Object.assign(details, namingColumns(ref)));
  const rows = new Map<string, (typeof named)[number]>();
  for (const row of named) {
    const earlier = rows.get(row.identity);
    if (!earlier) rows.set(row.identity, row);
    else if (update) rows.set(row.identity, { ...earlier, ...stated(row), key: earlier.key });
  }

  const added = await store.insertAssets(context, [...rows.values()], listed);
  const saved = new Map(
    added.map(({ id, identity }): [string, Saved] => [identity, { id, outcome: 'created' }]),
  );
  const existing = await store.existingAssets(
    context,
    [...rows.keys()].filter((identity) => !saved.has(identity)),
  );
  const entering = existing.filter((one) => listed && !one.listed);
  const edited = existing.filter((one) => (one.listed ? update && one.visible : listed));
  await store.markListed(
    context,
    entering.map(({ id }) => id),
  );

  const withRow = ({ id, identity }: store.Identified): Partial<(typeof named)[number]> & { id: number } => ({
    ...rows.get(identity),
    id,
  });
  const taggings = (assets: store.Identified[]): { id: number; tagIds: number[] }[] =>
    assets.flatMap(({ id, identity }) => {
      const tagIds = rows.get(identity)?.tagIds;
      return tagIds ? [{ id, tagIds }] : [];
    });
  const changed = new Set([
    ...(await store.updateDetails(context, edited.map(withRow))),
    ...(await detachOtherTags(context, taggings(edited))),
    ...(await attachTags(context, taggings(edited))),
  ]);
  await store.touchAssets(context, [...changed]);
  await attachTags(context, taggings(added));
  for (const { id, identity, listed: wasListed, visible } of existing) {
    const outcome = !wasListed ? 'created' : !visible ? 'hidden' : changed.has(id) ? 'updated' : 'skipped';
    saved.set(identity, { id, outcome });
  }

  const createdIds = listed ? [...added, ...entering].map(({ id }) => id) : [];
  if (createdIds.length > 0)
    await emit(context, assetsChanged, { assetIds: createdIds, fields: ['created'] });
  if (changed.size > 0) {
    await emit(context, assetsChanged, {
      assetIds: [...changed],
      fields: ['owner', 'location', 'requirements', 'tags', 'details'],
    });
  }
  return named.map(({ identity }) => {
    const result = saved.get(identity);
    if (!result) throw new Error('An asset was deleted while it was being saved.');
    // A repeat within the batch went in with its first mention.
    if (result.outcome !== 'hidden') saved.set(identity, { ...result, outcome: 'skipped' });
    return result;
  });
}
