import { PUBLIC_ZONE } from '@/domain/asset';
import { parseAsset, parseAssetType, type AssetType } from '@/domain/asset-input';
import { Refusal } from '@/domain/errors';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { batchesOf } from '../../db/batches';
import { checkedAttributes, checkedZone } from './details';
import { resolveEdit, type AssetEdit } from './edit-service';
import { saveAssets, type Draft } from './save';
import { assetsByIds } from './store';
import type { Asset, Attribute } from './tables';

export const MAX_ASSETS_PER_CALL = 10_000;
export const HIDDEN = 'It is in the inventory already, under an owner that you cannot see.';

export interface TypedAsset {
  text: string;
  /** Inferred when absent. */
  type?: string | null;
  zone?: string | null;
  attributes?: Attribute[] | null;
}

export interface Creation {
  /** New and existing alike, each once. */
  assets: Asset[];
  createdCount: number;
  errors: { index: number; input: string; message: string }[];
}

function draftOf({ text, type, zone, attributes }: TypedAsset): Draft {
  const stated: AssetType | undefined = type ? parseAssetType(type) : undefined;
  return {
    ref: parseAsset(text, stated, zone ? checkedZone(zone) : PUBLIC_ZONE),
    attributes: attributes?.length ? checkedAttributes(attributes) : undefined,
  };
}

/** Adds the valid ones and gives a reason for each of the rest. An asset that exists is left as it is. */
export async function createAssets(
  context: Context,
  inputs: TypedAsset[],
  edit: AssetEdit = {},
): Promise<Creation> {
  requirePermission(context.access, 'ATTACK_SURFACE_AUDIT');
  if (inputs.length > MAX_ASSETS_PER_CALL)
    throw new Refusal(`At most ${MAX_ASSETS_PER_CALL} assets can be added at once. Import more from a file.`);
  const { ownerIds } = context.access;
  const ownerId = edit.ownerId ?? (ownerIds?.length === 1 ? ownerIds[0] : undefined);
  if (ownerIds && ownerId === undefined) throw new Refusal('Choose one of your owners for the new assets.');
  const { details, tagIds } = await transact(context, (inside) => resolveEdit(inside, { ...edit, ownerId }));

  const errors: Creation['errors'] = [];
  const drafts = inputs.flatMap((input, index) => {
    try {
      return [{ index, input: input.text, draft: { ...details, tagIds, ...draftOf(input) } }];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      errors.push({ index, input: input.text, message: error.message });
      return [];
    }
  });
  const ids: number[] = [];
  let createdCount = 0;
  for (const batch of batchesOf(drafts)) {
    await transact(context, async (inside) => {
      const saved = await saveAssets(
        inside,
        batch.map(({ draft }) => draft),
      );
      const assetIds = saved.filter(({ outcome }) => outcome === 'created').map(({ id }) => id);
      if (assetIds.length > 0) await audit(inside, 'asset.create', { assetIds });
      createdCount += assetIds.length;
      ids.push(...saved.map(({ id }) => id));
      for (const { index, input } of batch.filter((_, place) => saved[place]?.outcome === 'hidden'))
        errors.push({ index, input, message: HIDDEN });
    });
  }
  const found = new Map((await assetsByIds(context, ids)).map((asset) => [asset.id, asset]));
  return { assets: [...new Set(ids)].flatMap((id) => found.get(id) ?? []), createdCount, errors };
}
