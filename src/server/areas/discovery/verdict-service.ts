// Confirming, assigning, rejecting and restoring candidates: a selection at once, or all that match as a job.
import type { AssetRef } from '@/domain/asset';
import { parseAsset, parseAssetType } from '@/domain/asset-input';
import type { CandidateFilter } from '@/domain/candidate-filter';
import type { HostRecords } from '@/domain/discovery';
import { Refusal } from '@/domain/errors';
import { assetOfCandidate, DISCOVERY_PATH, type Verdict } from '@/domain/potential-node';
import { counted } from '@/domain/wording';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { batchesOf } from '../../db/batches';
import type { JobDefinition } from '../../queue/definition';
import { emit, enqueue } from '../../queue/jobs';
import type { Job } from '../../queue/tables';
import { MAX_ASSETS_PER_CALL } from '../assets/create-service';
import { linkToAncestors, recordLookups } from '../assets/lookup-service';
import { saveAssets } from '../assets/save';
import { getNode, listNodes } from '../assets/tree-service';
import { candidatesChanged } from './events';
import { settlePruning, type Step } from './prune';
import * as store from './store';
import type { PotentialNode } from './tables';

export interface Ruling {
  verdict: Verdict;
  /** For CONFIRM, in place of each candidate's own. For ASSIGN, null takes the owner away. */
  ownerId?: number | null;
}

const idsOf = (nodes: PotentialNode[]): number[] => nodes.map(({ id }) => id);

/** To give a candidate to an owner of the class Rejected is to reject it. */
async function checkedRuling(context: Context, { verdict, ownerId }: Ruling): Promise<Ruling> {
  requirePermission(context.access, 'ATTACK_SURFACE_AUDIT');
  if (verdict === 'RESTORE') return { verdict };
  if (ownerId == null) {
    if (verdict !== 'ASSIGN') return { verdict };
    if (ownerId === undefined || context.access.ownerIds) throw new Refusal('Choose an owner.');
    return { verdict, ownerId };
  }
  const { name, ownershipType } = await getNode(context, 'owner', ownerId);
  if (ownershipType !== 'REJECTED') return { verdict, ownerId };
  if (verdict === 'CONFIRM')
    throw new Refusal(`${name} stands for what is not yours. Choose another owner, or reject.`);
  return { verdict: 'REJECT', ownerId };
}

function refsOf(keys: string[], types: Map<string, string>): AssetRef[] {
  return keys.flatMap((key) => {
    const type = types.get(key);
    try {
      return [parseAsset(key, type ? parseAssetType(type) : undefined)];
    } catch {
      return [];
    }
  });
}

async function confirm(context: Context, nodes: PotentialNode[], ownerId?: number | null): Promise<void> {
  const drafts = nodes.map((node) => ({
    ref: assetOfCandidate(node),
    ownerId: ownerId ?? node.ownerId,
    attributes: node.attributes.length > 0 ? node.attributes : undefined,
  }));
  const saved = await saveAssets(context, drafts);
  await store.followAssets(
    context,
    saved.map(({ id }) => id),
  );
  const created = nodes.flatMap((node, index) => {
    const asset = saved[index];
    return asset?.outcome === 'created' ? [{ node, assetId: asset.id }] : [];
  });
  if (created.length === 0) return;
  await audit(context, 'asset.create', { assetIds: created.map(({ assetId }) => assetId) });
  const types = await store.typesOfKeys(context, [...new Set(nodes.flatMap(({ ancestors }) => ancestors))]);
  await linkToAncestors(
    context,
    created.map(({ node, assetId }) => ({
      assetId,
      ref: assetOfCandidate(node),
      ancestors: refsOf(node.ancestors, types),
    })),
  );
  const records = created.flatMap(({ node, assetId }): [number, HostRecords][] =>
    node.records ? [[assetId, node.records]] : [],
  );
  await recordLookups(context, new Map(records), new Date());
}

/** An owner that stood for the rejection goes with it. */
async function lessRejectedOwners(context: Context, nodes: PotentialNode[]): Promise<PotentialNode[]> {
  const owners = await listNodes(context, 'owner', [...new Set(nodes.map(({ ownerId }) => ownerId ?? 0))]);
  const rejected = new Set(
    owners.filter(({ ownershipType }) => ownershipType === 'REJECTED').map(({ id }) => id),
  );
  const freed = (node: PotentialNode): boolean => rejected.has(node.ownerId ?? 0);
  await store.patchNodes(context, idsOf(nodes.filter(freed)), { ownerId: null });
  return nodes.map((node) => (freed(node) ? { ...node, ownerId: null } : node));
}

/** Returns the candidates that it changed, as they were before. A confirmed one is changed as an asset. */
async function applyToBatch(
  context: Context,
  ids: number[],
  { verdict, ownerId }: Ruling,
): Promise<PotentialNode[]> {
  const nodes = (await store.nodesByIds(context, ids, { lock: true })).filter(({ state }) =>
    verdict === 'RESTORE' ? state === 'REJECTED' : state !== 'CONFIRMED',
  );
  if (nodes.length === 0) return nodes;
  const nodeIds = idsOf(nodes);
  if (verdict === 'CONFIRM') await confirm(context, await lessRejectedOwners(context, nodes), ownerId);
  else if (verdict === 'REJECT') await store.patchNodes(context, nodeIds, { state: 'REJECTED', ownerId });
  else if (verdict === 'RESTORE') {
    await store.patchNodes(context, idsOf(await lessRejectedOwners(context, nodes)), { state: 'PENDING' });
  } else {
    await store.patchNodes(context, nodeIds, { ownerId });
    const moved = nodes.filter((node) => node.state === 'PENDING' && node.ownerId !== ownerId);
    if (moved.length > 0) await emit(context, candidatesChanged, { nodeIds: idsOf(moved) });
  }
  await audit(context, `candidate.${verdict.toLowerCase()}`, { keys: nodes.map(({ key }) => key), ownerId });
  return nodes;
}

async function applyRuling(
  context: Context,
  step: Step,
  { ids, ...asked }: Ruling & { ids: number[] },
  progress?: (done: number) => void,
): Promise<number[]> {
  const ruling = await checkedRuling(context, asked);
  const changed: Pick<PotentialNode, 'id' | 'key' | 'state'>[] = [];
  for (const batch of batchesOf(ids)) {
    for (const { id, key, state } of await step((inside) => applyToBatch(inside, batch, ruling)))
      changed.push({ id, key, state });
    progress?.(changed.length);
  }
  const turned = changed.filter(
    ({ state }) => ruling.verdict === 'REJECT' || (ruling.verdict !== 'ASSIGN' && state !== 'PENDING'),
  );
  await settlePruning(
    context,
    step,
    turned.map(({ key }) => key),
  );
  return changed.map(({ id }) => id);
}

/** Returns the ids of those that changed. Nothing changes unless all of them are found. */
export async function decideCandidates(
  context: Context,
  nodeIds: number[],
  ruling: Ruling,
): Promise<number[]> {
  requirePermission(context.access, 'ATTACK_SURFACE_AUDIT');
  const ids = [...new Set(nodeIds)];
  if (ids.length === 0 || ids.length > MAX_ASSETS_PER_CALL)
    throw new Refusal(`Name from 1 to ${MAX_ASSETS_PER_CALL} candidates, or give a filter.`);
  if ((await store.nodesByIds(context, ids)).length < ids.length)
    throw new Refusal('Candidate not found', 'NOT_FOUND');
  return applyRuling(context, (work) => transact(context, work), { ...ruling, ids });
}

/** Confirms all that match before it returns, and gives their ids. */
export async function confirmCandidates(
  context: Context,
  filter: CandidateFilter,
  ownerId?: number,
): Promise<number[]> {
  const ids = await store.matchingIds(context, filter);
  return applyRuling(context, (work) => transact(context, work), { verdict: 'CONFIRM', ownerId, ids });
}

const TITLES: Record<Verdict, string> = {
  CONFIRM: 'Confirmation',
  ASSIGN: 'Assignment',
  REJECT: 'Rejection',
  RESTORE: 'Restoring',
};

export const decideInBulk: JobDefinition<Ruling & { ids: number[] }> = {
  name: 'discovery.decide',
  lane: 'tasks',
  async run(run, bulk) {
    const total = bulk.ids.length;
    await applyRuling(
      run.context,
      (work) => run.transact(work),
      bulk,
      (done) => run.progress(done / total, `${done} of ${total} candidates`),
    );
    // An attempt that was cut off may have left its batches unsettled.
    if (bulk.verdict === 'CONFIRM' || bulk.verdict === 'RESTORE')
      await settlePruning(run.context, (work) => run.transact(work));
  },
};

/** The job is given those that match now, so that nothing found meanwhile is confirmed unseen. */
export async function decideMatching(outer: Context, filter: CandidateFilter, asked: Ruling): Promise<Job> {
  const ruling = await checkedRuling(outer, asked);
  const ids = await store.matchingIds(outer, filter);
  return transact(outer, async (context) => {
    await audit(context, 'candidate.bulk', { ...ruling, filter, count: ids.length });
    const title = `${TITLES[ruling.verdict]} of ${counted(ids.length, 'candidate')}`;
    return enqueue(context, decideInBulk, { ...ruling, ids }, { title, path: DISCOVERY_PATH });
  });
}
