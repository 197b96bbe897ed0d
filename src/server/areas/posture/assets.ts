import { ASSETS_PATH } from '@/domain/asset';
import { pathWithQuery } from '@/domain/portal-path';
import type { Context } from '../../context';
import { riskiestAssets, staleAssets } from './asset-store';
import { OPEN, rated, tag, ticketFigure, type Figure } from './figure';
import { shifted, today } from './period';

export const LISTED_ASSETS = 10;
export const STALE_DAYS = 30;

export interface RiskyAsset extends Record<'open' | 'critical' | 'high' | 'medium' | 'overdue', Figure> {
  assetId: number;
}

export interface Staleness {
  stale: Figure;
  oldest: { id: number; lastSeenTime: Date | null }[];
}

export async function riskiest(context: Context): Promise<RiskyAsset[]> {
  return (await riskiestAssets(context, LISTED_ASSETS)).map(({ assetId, ...counts }) => {
    const open = [...OPEN, tag('asset', String(assetId))];
    return {
      assetId,
      open: ticketFigure(counts.open, open),
      critical: ticketFigure(counts.critical, open, rated('CRITICAL')),
      high: ticketFigure(counts.high, open, rated('HIGH')),
      medium: ticketFigure(counts.medium, open, rated('MEDIUM')),
      overdue: ticketFigure(counts.overdue, open, tag('slo', 'false')),
    };
  });
}

export async function staleness(context: Context): Promise<Staleness> {
  const day = shifted(today(), -STALE_DAYS);
  const oldest = await staleAssets(context, day, LISTED_ASSETS);
  const path = pathWithQuery(ASSETS_PATH, [tag('lastSeenBefore', day)]);
  return { stale: { count: oldest[0]?.count ?? 0, path }, oldest };
}
