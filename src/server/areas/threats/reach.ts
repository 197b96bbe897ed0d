import type { Threat } from './tables';

/** Where one threat is live. An asset may be in several lists. */
export interface Reach {
  certain: number[][];
  possible: number[][];
  /** Whether a feed's range led to it, and not only a finding or the built-in list. */
  isFromFeed: boolean;
}

/** That a threat is live on some assets, by one version or by findings. */
export interface Sign {
  threatId: string;
  isCertain: boolean;
  isFromFeed?: boolean;
  assetIds: number[] | null;
}

/** Leaves out the threats that are live nowhere. */
export function reachesOf(threats: Threat[], signs: Sign[]): Map<Threat, Reach> {
  const byId = new Map(threats.map((threat) => [threat.id, threat]));
  const reaches = new Map<Threat, Reach>();
  for (const { threatId, isCertain, isFromFeed = false, assetIds } of signs) {
    const threat = byId.get(threatId);
    if (!threat || !assetIds?.length) continue;
    const reach = reaches.get(threat) ?? { certain: [], possible: [], isFromFeed };
    reach[isCertain ? 'certain' : 'possible'].push(assetIds);
    reach.isFromFeed ||= isFromFeed;
    reaches.set(threat, reach);
  }
  return reaches;
}
