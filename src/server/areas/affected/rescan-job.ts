// Rescans the assets of an answer, a few at a time, by the rules that monitors keep.
import { randomUUID } from 'node:crypto';
import { Refusal } from '@/domain/errors';
import { can, requireUser } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import type { JobDefinition } from '../../queue/definition';
import { enqueue } from '../../queue/jobs';
import { actingFor, unattended } from '../accounts/acting';
import { planAssetScans, scanAsset, type AssetScanPlan } from '../scans/asset-scan-service';
import { requireScansAllowed } from '../scans/safety-service';
import { subjectsToActOn, type Acted, type ActionRequest } from './action-request';
import type { Inquiry } from './inquiry';
import { queueRescans, settleRescan, tallyRescans, waitingRescans, type WaitingRescan } from './rescan-store';

/** So that a person's scan never waits behind a thousand. */
const SCANS_AT_ONCE = 4;
const TRIES_PER_STEP = 25;
const PAUSE_SECONDS = 3;

interface Rescans {
  label: string;
  userId: number;
  /** The type of scan that sees the product, where only one does. */
  type?: 'web' | 'network';
}

function typeToSee({ visibility }: Inquiry): Rescans['type'] {
  if (visibility.some(({ host }) => host === 'network')) return 'network';
  return visibility.some(({ host }) => host === 'site' || host === 'back end') ? 'web' : undefined;
}

async function planOf(
  context: Context,
  { assetId, buildId, buildScanId }: WaitingRescan,
  type: Rescans['type'],
): Promise<AssetScanPlan> {
  // A service that only a Full Scan found would not be seen again by less.
  const [full] = type === 'network' ? await planAssetScans(context, [assetId], 'Full Scan') : [];
  if (full?.model?.profile === 'Full Scan') return full;
  const [plan] = await planAssetScans(context, [assetId], 'Fast Scan', {}, type);
  if (!plan) throw new Refusal('Whoever asked for the rescan can no longer see it.');
  if (buildId === null || plan.obstacle) return plan;
  if (buildScanId === null)
    throw new Refusal('The file of this build is no longer kept. Upload it in a new scan.');
  return { ...plan, buildScanId };
}

/** Starts the next scans. Gives whether there is room for more. */
async function startSome(
  context: Context,
  jobId: string,
  { label, userId, type }: Rescans,
): Promise<boolean> {
  // The user's role and owners may have changed since the click.
  const author = await actingFor(context, userId, [jobId]);
  if (!can(author.access, 'WRITE'))
    throw new Refusal('Whoever asked for the rescans may no longer start scans.');
  await requireScansAllowed(author);
  let room = SCANS_AT_ONCE - (await tallyRescans(context, jobId)).busy;
  for (const rescan of room > 0 ? await waitingRescans(context, jobId, TRIES_PER_STEP) : []) {
    try {
      const scan = await scanAsset(unattended(author), await planOf(author, rescan, type), label);
      await settleRescan(context, rescan.id, { scanId: scan.id });
      if (--room === 0) break;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await settleRescan(context, rescan.id, { problem: error.message });
    }
  }
  return room > 0;
}

export const rescanJob: JobDefinition<Rescans> = {
  name: 'affected.rescan',
  lane: 'tasks',
  async run(run, rescans) {
    for (;;) {
      const hasRoom = await run.transact((context) => startSome(context, run.id, rescans));
      const { total, waiting, unfinished, skipped, problem } = await tallyRescans(run.context, run.id);
      const done = total - waiting - unfinished;
      const step = `${done} of ${total} done${skipped > 0 ? `, ${skipped} skipped` : ''}`;
      run.progress(done / (total || 1), step);
      if (total > 0 && skipped === total) throw new Refusal(`Nothing was scanned. ${problem}`);
      if (done === total) return;
      if (waiting === 0 || !hasRoom) return run.postpone(PAUSE_SECONDS, step, async () => undefined);
    }
  },
};

/** Asking is the caller's statement of authority over the assets. */
export async function rescanAnswer(outer: Context, request: ActionRequest): Promise<Acted> {
  const { survey, subjects, path } = await subjectsToActOn(outer, request);
  const { label, keys } = survey.inquiry;
  return transact(outer, async (context) => {
    await requireScansAllowed(context);
    const rescans = { label, userId: requireUser(context.access), type: typeToSee(survey.inquiry) };
    const id = randomUUID();
    const count = await queueRescans(context, keys[0], id, subjects);
    if (count === 0) return { count, job: null };
    await audit(context, 'affected.rescan', { title: label, verdicts: request.verdicts, count });
    return {
      count,
      job: await enqueue(context, rescanJob, rescans, { id, title: `Rescans for ${label}`, path }),
    };
  });
}
