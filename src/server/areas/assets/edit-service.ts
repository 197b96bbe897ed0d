import { Refusal } from '@/domain/errors';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { emit } from '../../queue/jobs';
import { checkedColour, checkedNote } from './details';
import { assetsChanged, assetsDeleted, type ChangedField } from './events';
import { attachTags, detachOtherTags, detachTags } from './tag-link-store';
import { ensureTags, findTags, type TagInput } from './tag-service';
import { getNode } from './tree-store';
import * as store from './write-store';

/** Undefined leaves a field as it is, and null clears it. */
export interface AssetEdit extends Omit<store.Details, 'attributes'> {
  /** Replaces all tags. */
  tags?: TagInput[] | null;
  addTags?: TagInput[] | null;
  removeTags?: TagInput[] | null;
}

const GROUPS: Record<keyof store.Details, ChangedField> = {
  ownerId: 'owner',
  locationId: 'location',
  confidentialityRequirement: 'requirements',
  integrityRequirement: 'requirements',
  availabilityRequirement: 'requirements',
  customColor: 'details',
  note: 'details',
  attributes: 'details',
};

/** Checks an edit, and makes the tags that it names. Call it in a transaction. */
export async function resolveEdit(
  context: Context,
  { tags, addTags, removeTags, ...fields }: AssetEdit,
): Promise<{ details: store.Details; tagIds: number[]; removedTagIds: number[] }> {
  const { ownerId, locationId, customColor, note } = fields;
  if (ownerId === null && context.access.ownerIds) throw new Refusal('Choose one of your owners.');
  if (ownerId != null) await getNode(context, 'owner', ownerId);
  if (locationId != null) await getNode(context, 'location', locationId);
  const details = {
    ...fields,
    customColor: customColor == null ? customColor : customColor ? checkedColour(customColor) : null,
    note: note == null ? note : checkedNote(note) || null,
  };
  const idsOf = (found: { id: number }[]): number[] => found.map(({ id }) => id);
  const tagIds = idsOf(await ensureTags(context, [...(tags ?? []), ...(addTags ?? [])]));
  return { details, tagIds, removedTagIds: idsOf(await findTags(context, removeTags ?? [])) };
}

/** Edits one batch, in one transaction. Assets that the caller cannot see are passed over. Returns those that changed. */
export function editAssets(outer: Context, assetIds: number[], edit: AssetEdit): Promise<number[]> {
  requirePermission(outer.access, 'ATTACK_SURFACE_AUDIT');
  return transact(outer, async (context) => {
    const { details, tagIds, removedTagIds } = await resolveEdit(context, edit);
    const ids = await store.lockAssets(context, assetIds);
    const stated = (Object.keys(GROUPS) as (keyof store.Details)[]).filter(
      (name) => details[name] !== undefined,
    );
    const rows = stated.length > 0 ? ids.map((id) => ({ ...details, id })) : [];
    const edited = await store.updateDetails(context, rows, stated);
    const taggings = ids.map((id) => ({ id, tagIds }));
    const retagged = [
      ...(edit.tags ? await detachOtherTags(context, taggings) : []),
      ...(removedTagIds.length > 0 ? await detachTags(context, ids, removedTagIds) : []),
      ...(tagIds.length > 0 ? await attachTags(context, taggings) : []),
    ];
    await store.touchAssets(context, retagged);

    const changed = [...new Set([...edited, ...retagged])];
    if (changed.length === 0) return changed;
    const fields = new Set(edited.length > 0 ? stated.map((name) => GROUPS[name]) : []);
    if (retagged.length > 0) fields.add('tags');
    await audit(context, 'asset.update', { assetIds: changed, edit });
    await emit(context, assetsChanged, { assetIds: changed, fields: [...fields] });
    return changed;
  });
}

/** Deletes one batch with its history and findings, and says how many went. */
export function deleteAssets(outer: Context, assetIds: number[]): Promise<number> {
  requirePermission(outer.access, 'ATTACK_SURFACE_AUDIT');
  return transact(outer, async (context) => {
    const deleted = await store.deleteAssets(context, assetIds);
    if (deleted.length === 0) return 0;
    await audit(context, 'asset.delete', { assets: deleted });
    await emit(context, assetsDeleted, { assetIds: deleted.map(({ id }) => id) });
    return deleted.length;
  });
}
