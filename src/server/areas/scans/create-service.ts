// What a caller asks for, checked and turned into a scan's recipe.
import { Refusal } from '@/domain/errors';
import { parseNetworks } from '@/domain/network-target';
import { BROWSER_TRACK, CAPTURE_SOURCE, isAppScan, MAX_URLS_PER_SCAN } from '@/domain/scan';
import { profileFor, profileToRepeat } from '@/domain/scan-profile';
import { someOf } from '@/domain/scan-words';
import type { ScanRoute } from '@/domain/scanner';
import type { UiRuleChoice } from '@/domain/ui-rule';
import { parseChoices } from '@/domain/ui-rule-input';
import { parseWebAddress } from '@/domain/web-address';
import { describeApi } from '@/scan/api-description';
import { requirePermission } from '../../access';
import { transact, type Context } from '../../context';
import { storable } from '../../db/json';
import type { Upload } from '../../files/files';
import { scopeFor } from '../../scan-scope';
import { encryptSecret } from '../../secrets';
import { checkedAgentKeys } from '../agents/scan-service';
import { inheritedUiRules } from '../ui-rules/use-service';
import { keepBuildFiles, requireFitting, requireReadable, type BuildFiles } from './build-files';
import { expecting } from './expected-app';
import { requireAppKept } from './retention/pruned';
import { checkedRoute } from './routing';
import * as input from './scan-options';
import { BLANK, settingsOf, startScan, type Recipe, type ScanRequest } from './scan-service';
import * as store from './scan-store';
import type { Scan } from './tables';
import { targetsOf } from './targets';

type AppRequest = ScanRequest &
  BuildFiles &
  input.RuleInput &
  input.AppInput & { assetType: string; application: Upload; appId?: string | null };

export async function createMobileScan(context: Context, request: AppRequest): Promise<Scan> {
  requirePermission(context.access, 'WRITE');
  await requireReadable(request);
  return startAppScan(context, request);
}

/** The caller has passed the files through `requireReadable`. An `uploadTime` in the past puts it among earlier builds. */
export function startAppScan(outer: Context, request: AppRequest, uploadTime?: Date): Promise<Scan> {
  const type = request.assetType.trim().toLowerCase();
  if (!isAppScan(type)) throw new Refusal('The asset type must be android or ios.');
  requireFitting(type, request);
  const { application } = request;
  const recipe = { ...BLANK, ...settingsOf(request, application.name), target: storable(application.name) };
  const mayRun = type === 'android' && recipe.profile === 'Full Scan';
  const uiRules = parseChoices(request.uiAutomationRuleInstances);
  const options = { ...expecting(request), ...input.appOptions(request, mayRun), uiRules };
  return transact(outer, async (context) => {
    const route = await checkedRoute(context, request);
    const agentKeys = await checkedAgentKeys(context, request.agentKeys, type);
    const scan = await startScan(
      context,
      { ...recipe, type, options: { ...options, ...route, agentKeys } },
      application,
    );
    await keepBuildFiles(context, scan, request);
    return uploadTime ? store.updateScan(context, scan.id, { observedTime: uploadTime }) : scan;
  });
}

/** With a proxy or an API description it waits on outside I/O, and so must not run in a transaction. */
export async function createWebScan(
  context: Context,
  request: ScanRequest &
    input.WebInput & { urls: string[]; proxy?: string | null; apiSchema?: Upload | null },
): Promise<Scan> {
  requirePermission(context.access, 'WRITE');
  if (request.urls.length > MAX_URLS_PER_SCAN)
    throw new Refusal(`A scan takes at most ${MAX_URLS_PER_SCAN} URLs.`);
  const addresses = request.urls.flatMap((typed) => (typed.trim() ? [parseWebAddress(typed)] : []));
  const [first] = addresses;
  if (!first) throw new Refusal('Enter at least one URL.');
  const urls = [...new Set(addresses.map((address) => address.href))];
  const { apiSchema } = request;
  const proxy = request.proxy?.trim() ? input.parseProxy(request.proxy) : undefined;
  const route = await checkedRoute(context, request);
  const recipe: Recipe = {
    ...BLANK,
    ...settingsOf(request, first.host, 'web'),
    type: 'web',
    target: urls.join(', '),
    urls,
    options: { ...input.webOptions(request), ...route, proxy: proxy?.origin, apiSchema: apiSchema?.name },
  };
  recipe.options.agentKeys = await checkedAgentKeys(context, request.agentKeys, 'web');
  if (apiSchema && recipe.profile !== 'Full Web Scan')
    throw new Refusal(
      'Only a Full Web Scan uses an API description. Choose that profile, or leave the file out.',
    );
  if (apiSchema) await describeApi(apiSchema, urls);
  if (proxy && route.zone === undefined)
    await input.requireProxyInScope(proxy, scopeFor(context.platform.config, targetsOf(recipe)));
  const proxySecret = proxy?.username || proxy?.password ? await encryptSecret(context, proxy.href) : null;
  return startScan(context, { ...recipe, proxySecret }, apiSchema);
}

export async function createNetworkScan(
  context: Context,
  request: ScanRequest & input.NetworkInput & { networks: string[] },
): Promise<Scan> {
  requirePermission(context.access, 'WRITE');
  const networks = parseNetworks(request.networks);
  return startScan(context, {
    ...BLANK,
    ...settingsOf(request, someOf(networks.slice(0, 1), networks.length), 'network'),
    type: 'network',
    target: networks.join(', '),
    networks,
    options: {
      ...input.networkOptions(request),
      ...(await checkedRoute(context, request)),
      agentKeys: await checkedAgentKeys(context, request.agentKeys, 'network'),
    },
  });
}

/** With files it waits on outside I/O, and so must not run in a transaction. */
export async function rescan(
  outer: Context,
  id: number,
  {
    scanProfile,
    uiRules,
    ...files
  }: Pick<ScanRequest, 'scanProfile'> & BuildFiles & { uiRules?: UiRuleChoice[] } = {},
  changes: Pick<Scan['options'], 'agentKeys'> & ScanRoute = {},
): Promise<Scan> {
  requirePermission(outer.access, 'WRITE');
  await requireReadable(files);
  return transact(outer, async (context) => {
    const scan = await store.getScan(context, id);
    if (scan.source === BROWSER_TRACK.source)
      throw new Refusal('A browser inspection is repeated from the extension, on the page itself.');
    if (scan.source === CAPTURE_SOURCE)
      throw new Refusal('Record the app again, and upload the new capture.');
    if (scan.type === 'import') throw new Refusal('Run the tool again, and import its new report.');
    requireAppKept(scan);
    requireFitting(scan.type, files);
    if (!isAppScan(scan.type)) {
      if (scanProfile != null) throw new Refusal('Only the rescan of an app can change its profile.');
      // A live target may run another commit by now.
      const revision = scan.revision && { ...scan.revision, commit: undefined };
      return startScan(context, { ...scan, revision, profile: profileToRepeat(scan) });
    }
    const profile = scanProfile == null ? profileToRepeat(scan) : profileFor('app', scanProfile);
    const changed = { ...scan, profile, options: { ...scan.options, ...changes } };
    const repeat = await startScan(context, await inheritedUiRules(context, changed, uiRules));
    await keepBuildFiles(context, repeat, files, id);
    return store.updateScan(context, repeat.id, { buildId: scan.buildId });
  });
}
