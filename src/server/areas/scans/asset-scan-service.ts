// Scans of assets that are in the inventory, for which nobody types an address or uploads a build.
import { hostAsset, nameOf, PUBLIC_ZONE } from '@/domain/asset';
import { Refusal } from '@/domain/errors';
import { requirePermission } from '../../access';
import type { Context } from '../../context';
import { storable } from '../../db/json';
import { scanPastOf, type ScanPast } from './asset-scan-store';
import { createWebScan, rescan } from './scan-service';
import { updateScan } from './scan-store';
import type { Scan } from './tables';

const MAX_URLS_PER_HOST = 50;

export interface AssetScanPlan {
  assetId: number;
  name: string;
  urls: string[];
  buildScanId: number | null;
  /** Why it cannot be scanned. */
  obstacle: string | null;
}

const isApp = ({ kind }: ScanPast): boolean => kind === 'android' || kind === 'ios';

function obstacleOf(past: ScanPast): string | null {
  if (past.ownershipType === 'REJECTED') return 'Its owner marks it as not yours.';
  if (past.kind === 'node') return 'Only apps, domains and addresses can be scanned.';
  if (past.zone !== PUBLIC_ZONE)
    return `It is in the network zone "${past.zone}", and the server scans only its own.`;
  return isApp(past) && past.buildScanId === null
    ? 'No build of it is kept. Upload one in a new scan.'
    : null;
}

function urlsOf({ kind, key, urls }: ScanPast): string[] {
  const own = urls.filter((url) => hostAsset(new URL(url).hostname).key === key);
  return own.length > 0
    ? own.slice(0, MAX_URLS_PER_HOST)
    : [`https://${kind === 'ipv6' ? `[${key}]` : key}/`];
}

/** One plan for each of the assets that the caller can see. */
export async function planAssetScans(context: Context, assetIds: number[]): Promise<AssetScanPlan[]> {
  requirePermission(context.access, 'READ');
  return (await scanPastOf(context, assetIds)).map((past) => {
    const obstacle = obstacleOf(past);
    return {
      assetId: past.id,
      name: nameOf(past),
      urls: obstacle || isApp(past) ? [] : urlsOf(past),
      buildScanId: obstacle ? null : past.buildScanId,
      obstacle,
    };
  });
}

/** `reason` follows the asset's name in the scan's title. */
export async function scanAsset(context: Context, plan: AssetScanPlan, reason: string): Promise<Scan> {
  if (plan.obstacle) throw new Refusal(plan.obstacle);
  const title = storable(`${plan.name.slice(0, 100)} (${reason.slice(0, 90)})`);
  if (plan.buildScanId === null) return createWebScan(context, { title, urls: plan.urls });
  const { id } = await rescan(context, plan.buildScanId);
  return updateScan(context, id, { title });
}
