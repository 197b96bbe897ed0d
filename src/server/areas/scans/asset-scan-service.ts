// Scans of assets that are in the inventory, for which nobody types an address or uploads a build.
import { nameOf, PUBLIC_ZONE } from '@/domain/asset';
import { sitesOf } from '@/domain/asset-records';
import { Refusal } from '@/domain/errors';
import { MAX_ADDRESSES, parseNetworks, sizeOfNetwork } from '@/domain/network-target';
import { isHost, MAIN_TRACK, type ScanProfile } from '@/domain/scan';
import { profileFor } from '@/domain/scan-profile';
import { routeOf, type ScanRoute } from '@/domain/scanner';
import type { UiRuleChoice } from '@/domain/ui-rule';
import { parseWebAddress } from '@/domain/web-address';
import { requirePermission } from '../../access';
import type { Context } from '../../context';
import { storable } from '../../db/json';
import { inheritedUiRules } from '../ui-rules/use-service';
import { scanPastOf, type Model, type ScanPast } from './asset-scan-store';
import { rescan } from './create-service';
import { scannerZones } from './route-store';
import { noScannerIn, routeInto } from './routing';
import { BLANK, startScan, type Recipe } from './scan-service';
import { updateScan } from './scan-store';
import type { Scan } from './tables';
import { hostOfUrl } from './targets';

export type { Model };

const MAX_URLS_PER_HOST = 50;

/** A scan of sites or of networks, with the options that it takes over. */
export interface RemotePlan {
  urls: string[];
  networks: string[];
  profile: ScanProfile;
  model?: Model;
  /** In place of the choice that an earlier scan made. */
  agents?: Pick<Scan['options'], 'agentKeys'>;
  /** In place of the model's own. For an app, an empty one keeps that of its build's scan. */
  route: ScanRoute;
  /** If any of them fits the target, those that fit replace the model's. */
  uiRules?: UiRuleChoice[];
}

export interface AssetScanPlan extends RemotePlan {
  assetId: number;
  name: string;
  buildScanId: number | null;
  /** Why it cannot be scanned. */
  obstacle: string | null;
}

const isApp = ({ kind }: ScanPast): boolean => kind === 'android' || kind === 'ios';
const sweeps = (profile: ScanProfile): boolean =>
  profile === 'Full Scan' || profile === 'Attack Surface Scan';

function obstacleOf(
  past: ScanPast,
  profile: ScanProfile,
  chosen: ScanRoute,
  staffed: Set<string>,
): string | null {
  if (past.ownershipType === 'REJECTED') return 'Its owner marks it as not yours.';
  if (past.kind === 'node' && !isHost(past)) return 'Only apps, domains and addresses can be scanned.';
  if (!isApp(past) && chosen.zone !== undefined && chosen.zone !== past.zone)
    return `It is in the network zone "${past.zone}", and the chosen scanners are in "${chosen.zone}".`;
  if (past.zone !== PUBLIC_ZONE && !staffed.has(past.zone)) return noScannerIn(past.zone);
  if (past.kind === 'node' && !sweeps(profile)) return 'A range takes a Full Scan or an Attack Surface Scan.';
  if (past.kind === 'node' && sizeOfNetwork(nameOf(past)) > MAX_ADDRESSES)
    return `It is over the limit of ${MAX_ADDRESSES.toLocaleString('en')} addresses for one scan.`;
  return isApp(past) && past.buildScanId === null
    ? 'No build of it is kept. Upload one in a new scan.'
    : null;
}

function urlsOf(past: ScanPast): string[] {
  const own = past.urls.filter((url) => hostOfUrl(url) === past.key);
  return (own.length > 0 ? own : sitesOf(past, past.services)).slice(0, MAX_URLS_PER_HOST);
}

/** From a scan by another profile, only the options that hold a scan back are taken over. */
function fitted(model: Model | undefined, profile: ScanProfile): Model | undefined {
  if (!model || model.profile === profile) return model;
  const { excludeHosts, qps, proxy, filteredUrlRegexes, agentKeys } = model.options;
  return { ...model, options: { excludeHosts, qps, proxy, filteredUrlRegexes, agentKeys }, fileId: null };
}

/** A Fast Scan is of a host's sites, unless only network scans have looked at it, or a type is wanted. */
function remotePlan(past: ScanPast, profile: ScanProfile, wanted?: 'web' | 'network'): RemotePlan {
  const [web, network] = ['web', 'network'].map((type) => past.models.find((model) => model.type === type));
  const isOfPorts = wanted ? wanted === 'network' : network && !web;
  const isSweep = sweeps(profile) || (profile === 'Fast Scan' && isOfPorts);
  const model = isSweep ? network : web;
  return {
    ...(isSweep ? { urls: [], networks: [nameOf(past)] } : { urls: urlsOf(past), networks: [] }),
    profile,
    model: fitted(model, profile),
    route: routeInto(past.zone, (model ?? web ?? network)?.options),
  };
}

/** One plan for each of the assets that the caller can see. With no route chosen, each is scanned from where it last was. */
export async function planAssetScans(
  context: Context,
  assetIds: number[],
  profile: ScanProfile = 'Fast Scan',
  chosen: ScanRoute = {},
  type?: 'web' | 'network',
): Promise<AssetScanPlan[]> {
  requirePermission(context.access, 'READ');
  const staffed = new Set((await scannerZones(context)).map(({ zone }) => zone));
  return (await scanPastOf(context, assetIds, profile)).map((past) => {
    const obstacle = obstacleOf(past, profile, chosen, staffed);
    return {
      ...(obstacle || isApp(past)
        ? {
            urls: [],
            networks: [],
            profile: isApp(past) ? profileFor('app', profile) : 'Fast Scan',
            route: {},
          }
        : remotePlan(past, profile, type)),
      ...(!obstacle && chosen.zone !== undefined && { route: chosen }),
      assetId: past.id,
      name: nameOf(past),
      buildScanId: obstacle ? null : past.buildScanId,
      obstacle,
    };
  });
}

export async function startRemoteScan(
  context: Context,
  { profile, model, route, ...plan }: RemotePlan,
  title: string,
): Promise<Scan> {
  const urls = plan.urls.map((url) => parseWebAddress(url).href);
  const networks = urls.length > 0 ? [] : parseNetworks(plan.networks);
  const recipe: Recipe = {
    ...BLANK,
    ...model,
    ...MAIN_TRACK,
    options: { ...model?.options, ...plan.agents, ...routeOf(route) },
    title,
    profile,
    type: urls.length > 0 ? 'web' : 'network',
    target: [...urls, ...networks].join(', '),
    urls,
    networks,
  };
  return startScan(context, await inheritedUiRules(context, recipe, plan.uiRules));
}

/** `reason` follows the asset's name in the scan's title. */
export async function scanAsset(context: Context, plan: AssetScanPlan, reason: string): Promise<Scan> {
  if (plan.obstacle) throw new Refusal(plan.obstacle);
  const title = storable(`${plan.name.slice(0, 100)} (${reason.slice(0, 90)})`);
  if (plan.buildScanId === null) return startRemoteScan(context, plan, title);
  const changes = { ...plan.agents, ...plan.route };
  const { id } = await rescan(
    context,
    plan.buildScanId,
    { scanProfile: plan.profile, uiRules: plan.uiRules },
    changes,
  );
  return updateScan(context, id, { title });
}
