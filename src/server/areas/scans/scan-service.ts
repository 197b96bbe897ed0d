import { Refusal } from '@/domain/errors';
import {
  BROWSER_TRACK,
  isUnfinished,
  MAIN_TRACK,
  MAX_URLS_PER_SCAN,
  SCAN_PROFILES,
  type ScanProfile,
} from '@/domain/scan';
import { formatPorts, parseNetworks, parsePorts } from '@/domain/network-target';
import { someOf } from '@/domain/scan-words';
import { parseWebAddress } from '@/domain/web-address';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { json, storable } from '../../db/json';
import type { Page } from '../../db/paging';
import { addFile, deleteFile, getFile, keepUpload, type Upload } from '../../files/files';
import { endJob, enqueue } from '../../queue/jobs';
import { limitedText } from '../../text-input';
import { runScanJob, type AboutScan } from './events';
import { clearStaged } from './staging-store';
import * as store from './scan-store';
import type { Scan } from './tables';

export { visibleScans } from './scan-store';

const MAX_TITLE_LENGTH = 200;

export interface ScanRequest {
  title?: string | null;
  scanProfile?: string | null;
  scanSource?: { branch?: string | null } | null;
}

export function listScans(context: Context, filter: store.ScanFilter): Promise<Page<Scan>> {
  requirePermission(context.access, 'READ');
  return store.listScans(context, filter);
}

export function getScan(context: Context, id: number): Promise<Scan> {
  requirePermission(context.access, 'READ');
  return store.getScan(context, id);
}

function profileNamed(name: string): ScanProfile {
  const profile = SCAN_PROFILES.find((known) => known.toLowerCase() === name.trim().toLowerCase());
  if (!profile)
    throw new Refusal(`There is no scan profile "${name}". Choose from: ${SCAN_PROFILES.join(', ')}.`);
  return profile;
}

type Settings = Pick<Scan, 'title' | 'profile' | 'source' | 'branch'>;

export function settingsOf({ title, scanProfile, scanSource }: ScanRequest, defaultTitle: string): Settings {
  const branch = limitedText('The branch', scanSource?.branch ?? '', 250);
  return {
    title:
      limitedText('The title', title ?? '', MAX_TITLE_LENGTH) ||
      storable(defaultTitle.slice(0, MAX_TITLE_LENGTH)),
    profile: profileNamed(scanProfile ?? SCAN_PROFILES[0]),
    source: MAIN_TRACK.source,
    branch: /^(refs\/heads\/)?(main|master)$/.test(branch) ? MAIN_TRACK.branch : branch,
  };
}

type StartJob = (
  context: Context,
  about: AboutScan,
  listing: { title: string; path: string },
) => Promise<{ id: string }>;

const startScanner: StartJob = (context, about, listing) => enqueue(context, runScanJob, about, listing);

/** Starting a scan is the caller's statement of authority over its target, which the audit row records. */
export function queueScan(
  outer: Context,
  values: Omit<store.NewScan, 'observedTime'>,
  start: StartJob = startScanner,
): Promise<Scan> {
  return transact(outer, async (context) => {
    const { id, title, target, profile } = await store.insertScan(context, {
      ...values,
      observedTime: new Date(),
    });
    const job = await start(context, { scanId: id }, { title, path: `/scan/${id}` });
    await audit(context, 'scan.create', { scanId: id, target, profile });
    return store.updateScan(context, id, { jobId: job.id });
  });
}

export function createMobileScan(
  outer: Context,
  request: ScanRequest & { assetType: string; application: Upload },
): Promise<Scan> {
  requirePermission(outer.access, 'WRITE');
  const type = request.assetType.trim().toLowerCase();
  if (type !== 'android' && type !== 'ios') throw new Refusal('The asset type must be android or ios.');
  const settings = settingsOf(request, request.application.name);
  return transact(outer, async (context) => {
    const file = await keepUpload(context, request.application);
    return queueScan(context, { ...settings, type, target: file.name, fileId: file.id });
  });
}

export function createWebScan(context: Context, request: ScanRequest & { urls: string[] }): Promise<Scan> {
  requirePermission(context.access, 'WRITE');
  if (request.urls.length > MAX_URLS_PER_SCAN)
    throw new Refusal(`A scan takes at most ${MAX_URLS_PER_SCAN} URLs.`);
  const addresses = request.urls.flatMap((typed) => (typed.trim() ? [parseWebAddress(typed)] : []));
  const [first] = addresses;
  if (!first) throw new Refusal('Enter at least one URL.');
  const urls = [...new Set(addresses.map((address) => address.href))];
  return queueScan(context, {
    ...settingsOf(request, first.host),
    type: 'web',
    target: urls.join(', '),
    urls,
  });
}

export function createNetworkScan(
  context: Context,
  request: ScanRequest & { networks: string[]; ports?: string | null },
): Promise<Scan> {
  requirePermission(context.access, 'WRITE');
  const networks = parseNetworks(request.networks);
  const ports = request.ports?.trim() ? formatPorts(parsePorts(request.ports)) : undefined;
  return queueScan(context, {
    ...settingsOf(request, someOf(networks.slice(0, 1), networks.length)),
    type: 'network',
    target: networks.join(', '),
    networks,
    options: json({ ports }),
  });
}

export function rescan(outer: Context, id: number): Promise<Scan> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    const { title, type, profile, target, urls, source, branch, fileId } = await store.getScan(context, id);
    if (source === BROWSER_TRACK.source)
      throw new Refusal('A browser inspection is repeated from the extension, on the page itself.');
    if (type === 'import') throw new Refusal('Run the tool again, and import its new report.');
    const file = fileId === null ? undefined : await addFile(context, await getFile(context, fileId));
    return queueScan(context, { title, type, profile, target, urls, source, branch, fileId: file?.id });
  });
}

async function halt(context: Context, scan: Scan): Promise<Scan> {
  if (scan.landing)
    throw new Refusal('This scan is saving its results, and will be done in a moment.', 'CONFLICT');
  if (!isUnfinished(scan.progress)) return scan;
  if (scan.jobId) await endJob(context, scan.jobId, 'REVOKED');
  await clearStaged(context, scan.id);
  return store.updateScan(context, scan.id, { progress: 'stopped', endTime: new Date() });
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

/** The findings, tickets and asset history that the scan led to stay. */
export function deleteScan(outer: Context, id: number): Promise<void> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    await store.lockJobOfScan(context, id);
    const { title, target, fileId } = await halt(context, await store.getScan(context, id));
    await store.deleteScan(context, id);
    if (fileId !== null) await deleteFile(context, fileId);
    await audit(context, 'scan.delete', { scanId: id, title, target });
  });
}
