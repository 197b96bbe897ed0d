import { Refusal } from '@/domain/errors';
import { FEED_SOURCES, OSV_ECOSYSTEMS } from '@/domain/feed-source';
import { counted } from '@/domain/wording';
import { DAY_MS } from '@/domain/time-zone';
import { requirePermission } from '../../access';
import type { Context } from '../../context';
import type { Page } from '../../db/paging';
import { readFeedStatuses, type FeedStatus } from '../admin/feeds/status-service';
import * as store from './store';
import type { Threat } from './tables';

export type { Exposure, LiveThreat } from './store';

export function listThreats(context: Context, filter: store.ThreatFilter): Promise<Page<store.LiveThreat>> {
  requirePermission(context.access, 'READ');
  const { minEpss } = filter;
  if (minEpss != null && !(minEpss >= 0 && minEpss <= 1))
    throw new Refusal('An EPSS score is a number from 0 to 1.');
  return store.listThreats(context, filter);
}

/** Undefined unless it is live on an asset that the caller may see. */
export async function findThreat(context: Context, id: string): Promise<store.LiveThreat | undefined> {
  return (await listThreats(context, { threatId: id.trim() })).rows[0];
}

/** A finding may be read before it has been matched, and the feeds then answer for it. */
export async function describeThreats(context: Context, ids: string[]): Promise<Threat[]> {
  const stored = await store.threatsByIds(context, ids);
  const known = new Set(stored.map(({ id }) => id));
  const unknown = new Map(ids.filter((id) => !known.has(id)).map((id) => [id, {}]));
  if (unknown.size === 0) return stored;
  return [...stored, ...(await (await import('./intel')).describeThreats(context, unknown))];
}

export interface Coverage {
  feeds: FeedStatus[];
  /** Why the threats that are listed may not be all. */
  gaps: string[];
}

function gapOf({ format, state, dataTime }: FeedStatus): string[] {
  const { label, without } = FEED_SOURCES[format];
  if (!dataTime) return [`The ${label} feed is missing. ${without}`];
  const days = Math.floor((Date.now() - dataTime.getTime()) / DAY_MS);
  return state === 'STALE' ? [`The ${label} feed is ${counted(days, 'day')} old. ${without}`] : [];
}

export async function getCoverage(context: Context): Promise<Coverage> {
  requirePermission(context.access, 'READ');
  const statuses = await readFeedStatuses(context);
  const osv = statuses.find(({ format, dataTime }) => format === 'osv' && dataTime);
  const inUse = osv ? await store.ecosystemsInUse(context) : [];
  const lacking = Object.entries(OSV_ECOSYSTEMS)
    .filter(([, type]) => inUse.includes(type) && !osv?.ecosystems.includes(type))
    .map(([name]) => name);
  const gaps = statuses.flatMap(gapOf);
  if (lacking.length > 0)
    gaps.push(
      `The OSV feeds hold nothing on ${lacking.join(' or ')}, which live builds have libraries from.`,
    );
  // A reason may name the operator's own hosts.
  const feeds = statuses.map((status) => ({
    ...status,
    problems: status.problems.length > 0 ? ["The last fetch failed. The server's staff can see why."] : [],
  }));
  return { feeds, gaps };
}
