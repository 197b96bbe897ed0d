import { hostAsset } from '@/domain/asset';
import { Refusal } from '@/domain/errors';
import { parseNetworks } from '@/domain/network-target';
import {
  BROWSER_TRACK,
  CAPTURE_SOURCE,
  isAppScan,
  isUnfinished,
  MAIN_TRACK,
  MAX_URLS_PER_SCAN,
  type ScanKind,
} from '@/domain/scan';
import { profileFor, profileToRepeat } from '@/domain/scan-profile';
import { someOf } from '@/domain/scan-words';
import type { ScanRoute } from '@/domain/scanner';
import type { UiRuleChoice } from '@/domain/ui-rule';
import { parseChoices } from '@/domain/ui-rule-input';
import { parseWebAddress } from '@/domain/web-address';
import { describeApi } from '@/scan/api-description';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { json, storable } from '../../db/json';
import type { Page } from '../../db/paging';
import { addFile, deleteFile, getFile, keepUpload, type Upload } from '../../files/files';
import { endJob, enqueue } from '../../queue/jobs';
import { requireFitsDemo, scopeFor } from '../../scan-scope';
import { encryptSecret } from '../../secrets';
import { requireSlots, slotTypeOf } from '../../slots';
import { limitedText } from '../../text-input';
import { checkedAgentKeys } from '../agents/scan-service';
import { requireCredentials } from '../credentials/service';
import { inheritedUiRules, requireUiRules } from '../ui-rules/use-service';
import { writeAgentLog } from './agent-recorder';
import {
  deleteBuildFiles,
  keepBuildFiles,
  requireFitting,
  requireReadable,
  type BuildFiles,
} from './build-files';
import { deleteUnusedBuild } from './build-store';
import { jobTypeOf, type AboutScan } from './events';
import { requireSomethingLeft } from './exclusions';
import { expecting } from './expected-app';
import { requireAppKept } from './retention/pruned';
import { checkedRoute, openRoute, type RouteInput } from './routing';
import { requireScansAllowed } from './safety-service';
import { strangers } from './safety-store';
import * as input from './scan-options';
import { readScanSource, type ScanSource } from './scan-source';
import * as store from './scan-store';
import { clearStaged } from './staging-store';
import type { Scan } from './tables';
import { hostsWithAccess, targetsOf } from './targets';

export { visibleScans } from './scan-store';

const MAX_TITLE_LENGTH = 200;

export interface ScanRequest extends RouteInput {
  title?: string | null;
  scanProfile?: string | null;
  scanSource?: ScanSource | null;
  agentKeys?: string[] | null;
}

export function listScans(context: Context, filter: store.ScanFilter): Promise<Page<Scan>> {
  requirePermission(context.access, 'READ');
  return store.listScans(context, filter);
}

export function getScan(context: Context, id: number): Promise<Scan> {
  requirePermission(context.access, 'READ');
  return store.getScan(context, id);
}

type Settings = Pick<Scan, 'title' | 'profile' | 'source' | 'branch'> & Partial<Pick<Scan, 'revision'>>;

export function settingsOf(
  { title, scanProfile, scanSource }: ScanRequest,
  defaultTitle: string,
  kind: ScanKind = 'app',
): Settings {
  return {
    title:
      limitedText('The title', title ?? '', MAX_TITLE_LENGTH) ||
      storable(defaultTitle.slice(0, MAX_TITLE_LENGTH)),
    profile: profileFor(kind, scanProfile),
    source: MAIN_TRACK.source,
    ...readScanSource(scanSource),
  };
}

type StartJob = (
  context: Context,
  about: AboutScan,
  listing: { title: string; path: string },
) => Promise<{ id: string }>;

/** Starting a scan is the caller's statement of authority over its target, which the audit row records. */
export function queueScan(
  outer: Context,
  values: Omit<store.NewScan, 'observedTime'>,
  start: StartJob,
): Promise<Scan> {
  return transact(outer, async (context) => {
    const { id, title, target, profile, options, urls, networks } = await store.insertScan(context, {
      ...values,
      observedTime: new Date(),
    });
    const job = await start(context, { scanId: id }, { title, path: `/scan/${id}` });
    await audit(context, 'scan.create', { scanId: id, target, profile, urls, networks, ...options });
    return store.updateScan(context, id, { jobId: job.id });
  });
}

/** All that says what a scan does. A later scan can take it over. */
export type Recipe = Settings &
  Pick<Scan, 'type' | 'target' | 'urls' | 'networks' | 'options' | 'proxySecret' | 'fileId'>;

export const BLANK = {
  urls: [],
  networks: [],
  options: {},
  proxySecret: null,
  fileId: null,
} satisfies Partial<Recipe>;

/** Refuses before it writes, so a caller's transaction may go on after a refusal. */
export function startScan(outer: Context, recipe: Recipe, upload?: Upload | null): Promise<Scan> {
  requirePermission(outer.access, 'WRITE');
  const { title, profile, source, branch, type, target, urls, networks, proxySecret, fileId } = recipe;
  return transact(outer, async (context) => {
    await requireScansAllowed(context);
    const options = {
      ...recipe.options,
      ...(await openRoute(context, recipe.options, targetsOf(recipe))),
    };
    // Which app a file holds, and which addresses answer, is known only at the seal.
    const sites = urls.map((url) => hostAsset(new URL(url).hostname, options.zone));
    const slotType = slotTypeOf(recipe);
    if (slotType) await requireSlots(context, slotType, sites);
    if (options.zone === undefined) requireFitsDemo(context.platform.config, targetsOf(recipe), urls);
    requireSomethingLeft(targetsOf(recipe), options, await strangers(context, options.zone));
    await requireCredentials(context, options.credentialIds ?? [], hostsWithAccess(recipe));
    await requireUiRules(context, recipe);
    const copy = fileId === null ? undefined : await addFile(context, await getFile(context, fileId));
    const file = upload ? await keepUpload(context, upload) : copy;
    const same = { title, profile, source, branch, type, target, urls, networks, proxySecret };
    const revision = recipe.revision && json(recipe.revision);
    const values = { ...same, revision, options: json(options), fileId: file?.id };
    return queueScan(context, values, (inner, about, listing) =>
      enqueue(inner, jobTypeOf(options), about, listing),
    );
  });
}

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

/** The caller has locked the scan's job, and then the scan. */
export async function halt(context: Context, scan: Scan, notice: string | null = null): Promise<Scan> {
  if (scan.landing)
    throw new Refusal('This scan is saving its results, and will be done in a moment.', 'CONFLICT');
  if (!isUnfinished(scan.progress)) return scan;
  if (scan.jobId) await endJob(context, scan.jobId, 'REVOKED');
  await clearStaged(context, scan.id);
  await writeAgentLog(context, scan.id, (log) =>
    log.warning(`Stopped: ${notice ?? 'A user stopped the scan.'}`),
  );
  return store.updateScan(context, scan.id, {
    progress: 'stopped',
    notice,
    waitTime: null,
    endTime: new Date(),
  });
}

export function stopScan(outer: Context, id: number): Promise<Scan> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    await store.lockJobOfScan(context, id);
    const scan = await halt(context, await store.getScan(context, id));
    await audit(context, 'scan.stop', { scanId: id });
    return scan;
  });
}

/** Its captures go with it. The findings, tickets and asset history that it led to stay. */
export function deleteScan(outer: Context, id: number): Promise<void> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    await store.lockJobOfScan(context, id);
    const { title, target, fileId, buildId } = await halt(context, await store.getScan(context, id));
    for (const capture of await store.capturesOfScan(context, id)) await deleteScan(context, capture.id);
    await deleteBuildFiles(context, id);
    await store.deleteScan(context, id);
    if (buildId !== null) await deleteUnusedBuild(context, buildId);
    if (fileId !== null) await deleteFile(context, fileId);
    await audit(context, 'scan.delete', { scanId: id, title, target });
  });
}
