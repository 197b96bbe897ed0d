import { assetIdentity, domainsAbove } from '@/domain/asset';
import type { Context } from '../../../context';
import { batchMany, batchOne } from '../../../graphql/batch';
import { assetsByIdentities } from '../store';
import type { Asset } from '../tables';
import { FOUND_THROUGH } from '../terms';
import { linkersOf, linksFrom } from './store';

const MAX_LINKERS = 200;

export const loadByIdentity = batchOne(assetsByIdentities, (asset) => asset.identity);

const loadLinks = batchMany(linksFrom, (link) => link.assetId);

const loadLinkers = batchMany(
  (context: Context, targets: string[]) => linkersOf(context, targets, MAX_LINKERS),
  (linker) => linker.target,
);

/** The domains of the inventory that a name lies under, the widest first. */
async function parentsOf(context: Context, asset: Parameters<typeof domainsAbove>[0]): Promise<Asset[]> {
  const above = await Promise.all(
    domainsAbove(asset).map((ref) => loadByIdentity(context, assetIdentity(ref))),
  );
  return above.filter((parent) => parent !== undefined);
}

/** A name's parents; else the assets through which discovery found it; else the oldest that links to it, with its parents. */
export async function ancestorsOf(context: Context, asset: Asset): Promise<Asset[]> {
  const [parents, linkers] = await Promise.all([
    parentsOf(context, asset),
    loadLinkers(context, asset.identity),
  ]);
  if (parents.length > 0) return parents;
  const links = (await loadLinks(context, asset.id)).filter(({ relation }) => relation === FOUND_THROUGH);
  const lineage = await Promise.all(links.map(({ target }) => loadByIdentity(context, target)));
  const [linker] = linkers.filter(({ relation }) => relation !== FOUND_THROUGH).sort((a, b) => a.id - b.id);
  if (lineage.some(Boolean) || !linker) return lineage.filter((ancestor) => ancestor !== undefined);
  const chain = [...(await parentsOf(context, linker)), linker];
  return chain.some(({ id }) => id === asset.id) ? [] : chain;
}

export async function callersOf(context: Context, asset: Pick<Asset, 'identity'>): Promise<Asset[]> {
  return (await loadLinkers(context, asset.identity)).filter(({ relation }) => relation === 'calls');
}
