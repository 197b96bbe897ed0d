import { assetIdentity, domainsAbove, type AssetKind, type AssetRef } from '@/domain/asset';
import type { AssetFilter } from '@/domain/asset-filter';
import { Refusal } from '@/domain/errors';
import { requirePermission } from '../../../access';
import type { Context } from '../../../context';
import { assetsByIdentities, listAssets } from '../store';
import type { Asset, Owner } from '../tables';
import { listNodes } from '../tree-store';
import * as store from './store';

const GRAPH_LIMITS = { depth: 10, nodes: 5000 };

export interface GraphNode extends AssetRef {
  id: string;
  /** Steps from the nearest seed. */
  depth: number;
  label?: string | null;
  /** Absent for something that an asset points at, and that is not in the inventory. */
  asset?: Asset;
  owner?: Owner;
}

export interface GraphEdge {
  from: GraphNode;
  to: GraphNode;
  relation: string;
}

export interface Graph {
  nodes: GraphNode[];
  edges: GraphEdge[];
  truncated: boolean;
}

export interface GraphRequest {
  filter: AssetFilter;
  /** Seeds in place of the filter's. */
  nodeIds?: string[] | null;
  depth?: number | null;
  limit?: number | null;
  /** Leaves out assets of rejected owners. */
  filterExcluded?: boolean | null;
}

type Found = Omit<GraphNode, 'depth'>;

const nodeOf = (asset: Asset): Found => ({
  id: asset.identity,
  kind: asset.kind,
  key: asset.key,
  zone: asset.zone,
  asset,
});
const assetsIn = (nodes: Found[]): Asset[] => nodes.flatMap(({ asset }) => asset ?? []);

async function nodesNamed(
  context: Context,
  targets: { target: string; label?: string | null }[],
): Promise<Found[]> {
  const assets = await assetsByIdentities(context, [...new Set(targets.map(({ target }) => target))]);
  const known = new Map(assets.map((asset) => [asset.identity, asset]));
  return targets.flatMap(({ target: id, label }) => {
    const asset = known.get(id);
    const [, zone, kind, key] = /^([^/]+)\/(domain|ipv4|ipv6|node)\/(.+)$/.exec(id) ?? [];
    return asset ? [nodeOf(asset)] : zone && key ? [{ id, kind: kind as AssetKind, key, zone, label }] : [];
  });
}

/** The nearest name above, among those given. */
const parentAmong = <Node>(node: AssetRef, nodes: Map<string, Node>): Node | undefined =>
  domainsAbove(node)
    .map((ref) => nodes.get(assetIdentity(ref)))
    .findLast(Boolean);

async function neighbours(context: Context, nodes: Found[], limit: number): Promise<Found[]> {
  const assets = assetsIn(nodes);
  const above = await assetsByIdentities(context, [
    ...new Set(nodes.flatMap(domainsAbove).map(assetIdentity)),
  ]);
  const below = await store.domainsBelow(
    context,
    assets.filter(({ kind }) => kind === 'domain'),
    limit,
  );
  const names = new Map([...above, ...assets, ...below].map((asset) => [asset.identity, asset]));
  const here = new Set(nodes.map(({ id }) => id));
  const linkers = await store.linkersOf(context, [...here], limit);
  return [
    ...nodes.flatMap((node) => parentAmong(node, names) ?? []).map(nodeOf),
    ...below.filter((asset) => here.has(parentAmong(asset, names)?.identity ?? '')).map(nodeOf),
    ...(await nodesNamed(
      context,
      await store.linksFrom(
        context,
        assets.map(({ id }) => id),
      ),
    )),
    ...linkers.map(nodeOf),
  ];
}

async function edgesAmong(context: Context, nodes: Map<string, GraphNode>): Promise<GraphEdge[]> {
  const byAsset = new Map(
    [...nodes.values()].flatMap((node) => (node.asset ? [[node.asset.id, node] as const] : [])),
  );
  const inventory = new Map([...byAsset.values()].map((node) => [node.id, node]));
  const links = await store.linksFrom(context, [...byAsset.keys()]);
  return [
    ...[...nodes.values()].map((to) => ({ from: parentAmong(to, inventory), to, relation: 'has subdomain' })),
    ...links.map(({ assetId, target, relation }) => ({
      from: byAsset.get(assetId),
      to: nodes.get(target),
      relation,
    })),
  ].filter((edge): edge is GraphEdge => Boolean(edge.from && edge.to));
}

/** The seeds, and what lies within `depth` steps of them in either direction, up to `limit` nodes. */
export async function readGraph(context: Context, request: GraphRequest): Promise<Graph> {
  requirePermission(context.access, 'ATTACK_SURFACE_READ');
  const depth = request.depth ?? 1;
  const limit = request.limit ?? 500;
  if (depth < 0 || depth > GRAPH_LIMITS.depth)
    throw new Refusal(`The depth must be from 0 to ${GRAPH_LIMITS.depth}.`);
  if (limit < 1) throw new Refusal('The limit must be at least 1.');
  if (Math.max(limit, request.nodeIds?.length ?? 0) > GRAPH_LIMITS.nodes)
    throw new Refusal(
      `The graph has too many nodes and will cause the UI to freeze. The limit is ${GRAPH_LIMITS.nodes}.`,
    );

  const owners = new Map((await listNodes(context, 'owner')).map((owner) => [owner.id, owner]));
  const nodes = new Map<string, GraphNode>();
  let truncated = false;
  let found = request.nodeIds
    ? await nodesNamed(
        context,
        request.nodeIds.map((target) => ({ target })),
      )
    : (await listAssets(context, request.filter, { numberElements: limit + 1, sort: 'ASC' })).rows.map(
        nodeOf,
      );
  for (let step = 0; found.length > 0; step++) {
    const added: GraphNode[] = [];
    for (const node of found) {
      const owner = owners.get(node.asset?.ownerId ?? 0);
      if (nodes.has(node.id) || (request.filterExcluded && owner?.ownershipType === 'REJECTED')) continue;
      truncated ||= nodes.size === limit;
      if (truncated) break;
      const placed = { ...node, owner, depth: step };
      nodes.set(node.id, placed);
      added.push(placed);
    }
    found = step < depth && !truncated && added.length > 0 ? await neighbours(context, added, limit + 1) : [];
  }
  return { nodes: [...nodes.values()], edges: await edgesAmong(context, nodes), truncated };
}

export function readMap(context: Context, filter: AssetFilter): Promise<store.Spot[]> {
  requirePermission(context.access, 'ATTACK_SURFACE_READ');
  return store.spotsOf(context, filter);
}
