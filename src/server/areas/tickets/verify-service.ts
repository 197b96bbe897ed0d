import { Refusal } from '@/domain/errors';
import { MAX_URLS_PER_SCAN } from '@/domain/scan';
import { counted } from '@/domain/wording';
import { requirePermission } from '../../access';
import { transact, type Context } from '../../context';
import { batchesOf } from '../../db/batches';
import type { Upload } from '../../files/files';
import { startRemoteScan } from '../scans/asset-scan-service';
import { requireReadable, type BuildFiles } from '../scans/build-files';
import { startAppScan } from '../scans/create-service';
import { openRoute } from '../scans/routing';
import type { Scan } from '../scans/tables';
import { revisionOf, saveRevisions } from './changes';
import { getTicket } from './store';
import { planVerification } from './verify-plan';

/** Starts the scans that can verify the ticket, and no others. Asking is the caller's statement of authority. */
export async function verifyFix(
  outer: Context,
  key: string,
  { application, ...files }: BuildFiles & { application?: Upload | null } = {},
): Promise<Scan[]> {
  requirePermission(outer.access, 'WRITE');
  await requireReadable(files);
  return transact(outer, async (context) => {
    const ticket = await getTicket(context, key);
    const { scans, apps, otherSteps } = await planVerification(context, ticket.id);
    const title = `Verify ${ticket.key}`;
    const started: { scan: Scan; of: string }[] = [];
    for (const plan of scans) {
      for (const urls of batchesOf(plan.urls, MAX_URLS_PER_SCAN))
        started.push({
          scan: await startRemoteScan(context, { ...plan, urls }, title),
          of: counted(urls.length, 'URL'),
        });
      if (plan.networks.length > 0)
        started.push({
          scan: await startRemoteScan(context, plan, title),
          of: counted(plan.networks.length, 'host'),
        });
    }
    if (application) {
      const app = apps.find(({ kind }) => (kind === 'ios') === /\.ipa$/i.test(application.name)) ?? apps[0];
      if (!app) throw new Refusal('This ticket has no open finding in an app, so it needs no build.');
      const scan = await startAppScan(context, {
        ...files,
        ...(await openRoute(context, app.route, app.run?.appHosts ?? [])),
        title,
        scanProfile: app.profile,
        appHosts: app.run?.appHosts,
        credentialIds: app.run?.credentialIds,
        uiAutomationRuleInstances: app.run?.uiRules,
        assetType: app.kind,
        // A ticket that spans several apps of a kind takes a build of any.
        appId: apps.some((other) => other !== app && other.kind === app.kind) ? undefined : app.key,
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
