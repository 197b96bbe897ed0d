import { ASSETS_SEARCH } from '@/domain/asset-filter';
import { Refusal } from '@/domain/errors';
import { MAX_MONITORED_ASSETS } from '@/domain/monitor';
import { assetFilterOfQuery } from '@/domain/saved-query';
import { profileNamed } from '@/domain/scan-profile';
import type { ScanRoute } from '@/domain/scanner';
import { counted } from '@/domain/wording';
import type { Context } from '../../context';
import { matchingAssetIds } from '../assets/service';
import { selectRule } from '../rules/service';
import { planAssetScans, type AssetScanPlan } from '../scans/asset-scan-service';
import { checkedRoute, type RouteInput } from '../scans/routing';
import type { Reach } from './tables';

const LIMIT = `A monitor covers at most ${counted(MAX_MONITORED_ASSETS, 'asset')}`;

export interface ReachInput extends RouteInput {
  assetIds?: number[] | null;
  savedSearchId?: number | null;
  scanProfile?: string | null;
}

export interface Survey {
  plans: AssetScanPlan[];
  /** Set when a saved search matches more than a run takes. */
  problem: string | null;
}

export const routeOfReach = ({ zone, scannerId }: Reach): ScanRoute => ({
  zone: zone ?? undefined,
  scannerId: scannerId ?? undefined,
});

export async function checkedReach(context: Context, input: ReachInput): Promise<Reach> {
  const assetIds = [...new Set(input.assetIds)];
  const savedSearchId = input.savedSearchId ?? null;
  if (assetIds.length > 0 === (savedSearchId !== null))
    throw new Refusal('Choose either assets or a saved search.');
  if (assetIds.length > MAX_MONITORED_ASSETS) throw new Refusal(`${LIMIT}.`);
  const { zone = null, scannerId = null } = await checkedRoute(context, input);
  return {
    assetIds,
    savedSearchId,
    scanProfile: profileNamed(input.scanProfile ?? 'Fast Scan'),
    zone,
    scannerId,
  };
}

async function idsOfSearch(context: Context, id: number): Promise<number[]> {
  const search = await selectRule(context, id);
  if (search?.context !== ASSETS_SEARCH)
    throw new Refusal(
      'The saved search was not found. It must be a search for assets, your own or a shared one.',
      'NOT_FOUND',
    );
  const filter = assetFilterOfQuery(search.query, new Date());
  for await (const ids of matchingAssetIds(context, filter, MAX_MONITORED_ASSETS + 1)) return ids;
  return [];
}

/** What a run would scan now, and how. */
export async function survey(context: Context, reach: Reach): Promise<Survey> {
  const { assetIds, savedSearchId, scanProfile } = reach;
  const ids = savedSearchId === null ? assetIds : await idsOfSearch(context, savedSearchId);
  return {
    plans: await planAssetScans(
      context,
      ids.slice(0, MAX_MONITORED_ASSETS),
      scanProfile,
      routeOfReach(reach),
    ),
    problem:
      ids.length > MAX_MONITORED_ASSETS
        ? `${LIMIT}, and the saved search matches more. The newest are left out.`
        : null,
  };
}
