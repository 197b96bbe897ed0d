import { CANDIDATE_STATES, type CandidateState } from '@/domain/potential-node';
import type { CandidateFilter } from '@/domain/candidate-filter';
import { requirePermission } from '../../access';
import type { Context } from '../../context';
import type { Page } from '../../db/paging';
import { reactTo } from '../../queue/definition';
import { assetsChanged } from '../assets/events';
import { displayName, statedName } from '../assets/names';
import * as store from './store';
import type { PotentialNode } from './tables';

export { nodeByIdentity, nodesByIds } from './store';

/** An international name in its own letters, and a certificate by its subject. */
export function labelOf({ type, key, alias, attributes }: PotentialNode): string {
  return statedName(type, attributes) ?? (alias ? displayName({ kind: 'domain', key }) : key);
}

export function listCandidates(
  context: Context,
  filter: CandidateFilter,
  listing: store.NodeListing = {},
): Promise<Page<PotentialNode>> {
  requirePermission(context.access, 'ATTACK_SURFACE_READ');
  return store.listNodes(context, filter, listing);
}

/** Of those that meet the rest of the filter, how many are in each state. */
export async function countCandidates(
  context: Context,
  filter: CandidateFilter,
): Promise<Record<CandidateState, number>> {
  requirePermission(context.access, 'ATTACK_SURFACE_READ');
  const counts = { PENDING: 0, CONFIRMED: 0, REJECTED: 0, PRUNED: 0 };
  for (const { state, count } of await store.countByState(context, {
    ...filter,
    limit: null,
    states: [...CANDIDATE_STATES],
  }))
    counts[state] = Math.min(count, filter.limit ?? count);
  return counts;
}

/** An asset that enters the inventory by any other way is no candidate any more. */
export const followInventory = reactTo(assetsChanged, {
  name: 'discovery.follow-inventory',
  wanted: async (context, { assetIds, fields }) =>
    (fields.includes('created') || fields.includes('owner')) && store.lagsBehindAssets(context, assetIds),
  run: (run, { assetIds }) => run.finish((context) => store.followAssets(context, assetIds)),
});
