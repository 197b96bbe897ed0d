import { hostAsset } from '@/domain/asset';
import { MAIN_TRACK, type ScanKind } from '@/domain/scan';
import { profileFor } from '@/domain/scan-profile';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { json, storable } from '../../db/json';
import type { Page } from '../../db/paging';
import { addFile, getFile, keepUpload, type Upload } from '../../files/files';
import { enqueue } from '../../queue/jobs';
import { requireFitsDemo } from '../../scan-scope';
import { requireSlots, slotTypeOf } from '../../slots';
import { limitedText } from '../../text-input';
import { requireCredentials } from '../credentials/service';
import { requireUiRules } from '../ui-rules/use-service';
import { jobTypeOf, type AboutScan } from './events';
import { requireSomethingLeft } from './exclusions';
import { openRoute, type RouteInput } from './routing';
import { requireScansAllowed } from './safety-service';
import { strangers } from './safety-store';
import { readScanSource, type ScanSource } from './scan-source';
import * as store from './scan-store';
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
