import { assetIdentity, domainsAbove } from '@/domain/asset';
import type { Context } from '../../../context';
import { batchMany, batchOne } from '../../../graphql/batch';
import { assetsByIdentities } from '../store';
import type { Asset } from '../tables';
import { linkersOf } from './store';

const MAX_LINKERS = 200;

export const loadByIdentity = batchOne(assetsByIdentities, (asset) => asset.identity);

const loadLinkers = batchMany(
  (context: Context, targets: string[]) => linkersOf(context, targets, MAX_LINKERS),
  (linker) => linker.target,
);

/** The domains of the inventory that a name lies under, the widest first. */
export async function parentsOf(
  context: Context,
  asset: Parameters<typeof domainsAbove>[0],
): Promise<Asset[]> {
  const above = await Promise.all(
    domainsAbove(asset).map((ref) => loadByIdentity(context, assetIdentity(ref))),
  );
  return above.filter((parent) => parent !== undefined);
}

/** A name's parents; for anything else, or a name with none, the oldest asset that links to it and that one's parents. */
export async function ancestorsOf(context: Context, asset: Asset): Promise<Asset[]> {
  const [parents, linkers] = await Promise.all([
    parentsOf(context, asset),
    loadLinkers(context, asset.identity),
  ]);
  const [linker] = linkers.toSorted((a, b) => a.id - b.id);
  if (parents.length > 0 || !linker) return parents;
  const chain = [...(await parentsOf(context, linker)), linker];
  return chain.some(({ id }) => id === asset.id) ? [] : chain;
}

export async function callersOf(context: Context, asset: Pick<Asset, 'identity'>): Promise<Asset[]> {
  return (await loadLinkers(context, asset.identity)).filter(({ relation }) => relation === 'calls');
}
