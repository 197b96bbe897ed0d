import { Refusal } from '@/domain/errors';
import { MIGRATED_SOURCE } from '@/domain/import';
import { urlPattern } from '@/domain/place';
import { MAIN_TRACK, MAX_URLS_PER_SCAN } from '@/domain/scan';
import { isImported, toolLabel } from '@/domain/scan-words';
import { MANUAL_SOURCE } from '@/domain/ticket';
import { counted } from '@/domain/wording';
import { requirePermission } from '../../access';
import { transact, type Context } from '../../context';
import { batchesOf } from '../../db/batches';
import type { Upload } from '../../files/files';
import { createMobileScan, createWebScan } from '../scans/scan-service';
import type { Scan } from '../scans/tables';
import { revisionOf, saveRevisions } from './changes';
import { getTicket } from './store';
import { unverifiedFindings, type Unverified } from './verify-store';

/** What it takes to verify a ticket's fix. */
export interface VerificationPlan {
  /** The URLs to scan again, by the profile that found their problems. */
  sites: Map<string | null, Set<string>>;
  /** Apps of which a new build is needed. */
  apps: { kind: string; key: string; profile: string | null }[];
  /** What no scan of ours can do, as sentences. */
  otherSteps: string[];
  /** One of those steps is to import a report. */
  needsImport: boolean;
}

/** A place holds a pattern such as /users/:id, so the request in the evidence comes first. */
function urlsOf({ place, url, scannedUrls }: Unverified): string[] {
  const asked = url && URL.canParse(url) ? [url] : [];
  if (place.kind === 'url')
    return [asked.find((one) => urlPattern(one) === urlPattern(place.url)) ?? place.url];
  if (place.kind !== 'origin') return [];
  const within = (urls: string[]): string[] =>
    urls.filter((one) => new URL(one).origin === new URL(place.origin).origin);
  return [within(asked), within(scannedUrls ?? [])].find((urls) => urls.length > 0) ?? [place.origin];
}

function otherStep({ source }: Unverified): string {
  if (source === MANUAL_SOURCE) return 'Record a retest of each finding that was entered by hand.';
  if (source === 'browser') return 'Inspect the page again with the browser extension.';
  if (source === MIGRATED_SOURCE)
    return 'This came from DefectDojo. Import an export that marks it as mitigated, or a new report of its scanner if the rule id came with it. Otherwise, close the ticket by hand.';
  return source === MAIN_TRACK.source
    ? 'Run the scan that found it again.'
    : `Import a new report from ${toolLabel(source)}.`;
}

export async function planVerification(context: Context, ticketId: number): Promise<VerificationPlan> {
  const sites: VerificationPlan['sites'] = new Map();
  const apps = new Map<number, VerificationPlan['apps'][number]>();
  const otherSteps = new Set<string>();
  const findings = await unverifiedFindings(context, ticketId);
  for (const finding of findings) {
    const { assetId, assetKind: kind, assetKey: key, profile } = finding;
    const ours = finding.source === MAIN_TRACK.source;
    const urls = ours ? urlsOf(finding) : [];
    if (ours && (kind === 'android' || kind === 'ios')) apps.set(assetId, { kind, key, profile });
    else if (urls.length === 0) otherSteps.add(otherStep(finding));
    for (const url of urls) sites.set(profile, (sites.get(profile) ?? new Set<string>()).add(url));
  }
  const needsImport = findings.some(({ source }) => isImported(source));
  return { sites, apps: [...apps.values()], otherSteps: [...otherSteps], needsImport };
}

/** Starts the scans that can verify the ticket, and no others. Asking is the caller's statement of authority. */
export function verifyFix(outer: Context, key: string, application?: Upload | null): Promise<Scan[]> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    const ticket = await getTicket(context, key);
    const { sites, apps, otherSteps } = await planVerification(context, ticket.id);
    const title = `Verify ${ticket.key}`;
    const started: { scan: Scan; of: string }[] = [];
    for (const [scanProfile, all] of sites) {
      for (const urls of batchesOf([...all], MAX_URLS_PER_SCAN))
        started.push({
          scan: await createWebScan(context, { title, scanProfile, urls }),
          of: counted(urls.length, 'URL'),
        });
    }
    if (application) {
      const app = apps.find(({ kind }) => (kind === 'ios') === /\.ipa$/i.test(application.name)) ?? apps[0];
      if (!app) throw new Refusal('This ticket has no open finding in an app, so it needs no build.');
      const scan = await createMobileScan(context, {
        title,
        scanProfile: app.profile,
        assetType: app.kind,
        application,
      });
      started.push({ scan, of: application.name });
    }
    if (started.length === 0) {
      const steps = [...apps.map((app) => `Upload the new build of ${app.key}.`), ...otherSteps];
      throw new Refusal(steps.join(' ') || 'This ticket has no open finding for a scan to verify.');
    }
    const edits = started.map(({ scan, of }) => ({
      editType: 'VERIFICATION' as const,
      message: `Started a scan of ${of} to verify the fix.`,
      scanId: scan.id,
    }));
    await saveRevisions(context, [revisionOf(ticket, ...edits)], 'ticket.verify');
    return started.map(({ scan }) => scan);
  });
}
