import type { Insertable, Updateable } from 'kysely';
import { Refusal } from '@/domain/errors';
import { fold } from '@/domain/fold';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { storable } from '../../db/json';
import type { Tables } from '../../db/tables';
import { requiredText } from '../../text-input';
import { requireCurator } from './details';
import { editAssets } from './edit-service';
import { matchingAssetIds } from './service';
import * as store from './tree-store';

export { getNode, listNodes } from './tree-store';

const MAX_NODES = 10_000;
const MAX_DEPTH = 20;

export function checkedName(typed: string | null | undefined): { name: string; foldedName: string } {
  const name = requiredText('The name', storable(typed ?? ''), 200);
  return { name, foldedName: fold(name) };
}

/** Refuses a name that is taken, a missing parent, a cycle, and a tree past its limits. */
async function checkPlace(
  context: Context,
  tree: store.Tree,
  {
    id = 0,
    name,
    foldedName,
    parentId,
  }: { id?: number; name: string; foldedName: string; parentId?: number | null },
): Promise<void> {
  await store.lockTree(context, tree);
  const others = (await store.listNodes(context, tree)).filter((node) => node.id !== id);
  if (others.some((node) => node.foldedName === foldedName))
    throw new Refusal(`There is already ${tree === 'owner' ? 'an' : 'a'} ${tree} named ${name}.`, 'CONFLICT');
  if (others.length >= MAX_NODES)
    throw new Refusal(`An organisation may have at most ${MAX_NODES} ${tree}s.`);
  if (parentId == null) return;
  await store.getNode(context, tree, parentId);
  const parents = new Map([...others.map((node) => [node.id, node.parentId] as const), [id, parentId]]);
  for (const start of [id, ...parents.keys()]) {
    for (let above = parents.get(start), depth = 1; above != null; above = parents.get(above)) {
      if (above === start)
        throw new Refusal(`${name} cannot be placed under itself or under one of its children.`);
      if (++depth > MAX_DEPTH) throw new Refusal(`The tree of ${tree}s may be at most ${MAX_DEPTH} deep.`);
    }
  }
}

export function createNode<Name extends store.Tree>(
  outer: Context,
  tree: Name,
  values: Omit<Insertable<Tables[Name]>, 'organisationId'> & Parameters<typeof checkPlace>[2],
): Promise<store.Node<Name>> {
  requireCurator(outer.access);
  return transact(outer, async (context) => {
    await checkPlace(context, tree, values);
    await audit(context, `${tree}.create`, values);
    return store.insertNode(context, tree, values);
  });
}

/** Undefined leaves a field as it is. */
export function updateNode<Name extends store.Tree>(
  outer: Context,
  tree: Name,
  id: number,
  values: Updateable<Tables[Name]> & Partial<Parameters<typeof checkPlace>[2]>,
): Promise<store.Node<Name>> {
  requireCurator(outer.access);
  return transact(outer, async (context) => {
    await store.lockTree(context, tree);
    const before: store.Node<store.Tree> = await store.getNode<store.Tree>(context, tree, id);
    const { name = before.name, foldedName = before.foldedName, parentId = before.parentId } = values;
    await checkPlace(context, tree, { id, name, foldedName, parentId });
    await audit(context, `${tree}.update`, { id, ...values });
    return store.updateNode(context, tree, id, values);
  });
}

/** Its assets stay, without it or with the replacement, and its children move up. Returns what happened. */
export async function deleteNode(
  outer: Context,
  tree: store.Tree,
  id: number,
  replacementId: number | null = null,
): Promise<string> {
  requireCurator(outer.access);
  const { name } = await store.getNode(outer, tree, id);
  if (replacementId === id) throw new Refusal(`Choose another ${tree} for its assets.`);
  const replacement = replacementId === null ? undefined : await store.getNode(outer, tree, replacementId);
  let count = 0;
  for await (const ids of matchingAssetIds(outer, {
    [tree === 'owner' ? 'ownerIds' : 'assetLocationIds']: [id],
  }))
    count += (await editAssets(outer, ids, { [`${tree}Id`]: replacementId })).length;
  await transact(outer, async (context) => {
    await store.lockTree(context, tree);
    await store.deleteNode(context, tree, await store.getNode(context, tree, id));
    await audit(context, `${tree}.delete`, { id, name });
  });
  const assets = count === 1 ? '1 asset now has' : `${count} assets now have`;
  const fate = replacement ? `the ${tree} ${replacement.name}` : `no ${tree}`;
  return `${name} was deleted.${count > 0 ? ` ${assets} ${fate}.` : ''}`;
}
