import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { walkById } from '../../db/batches';
import type { Page } from '../../db/paging';
import type { Schedule } from '../../queue/definition';
import { eachApart } from '../../queue/each-apart';
import { emit } from '../../queue/jobs';
import { dismissalsExpired, findingAdded } from './events';
import * as store from './finding-store';
import * as triageStore from './triage-store';

export type { FindingFilter, Vulnerability } from './finding-store';

export function listFindings(
  context: Context,
  scope: store.FindingScope,
  filter: store.FindingFilter,
): Promise<Page<store.Vulnerability>> {
  requirePermission(context.access, 'READ');
  return store.listFindings(context, scope, filter);
}

export function getFinding(context: Context, id: number): Promise<store.Vulnerability> {
  requirePermission(context.access, 'READ');
  return store.getFinding(context, id);
}

export async function addFinding(context: Context, finding: store.NewFinding): Promise<number> {
  requirePermission(context.access, 'WRITE');
  const findingId = await store.insertFinding(context, finding);
  await emit(context, findingAdded, { findingId, assetId: finding.assetId });
  return findingId;
}

/** Deletes those of the findings that were entered by hand. */
export function deleteManualFindings(context: Context, findingIds: number[]): Promise<void> {
  requirePermission(context.access, 'WRITE');
  return store.deleteManualFindings(context, findingIds);
}

/** Records a decision on findings, which carries over to later scans. With none, takes a dismissal back. */
export function triageFindings(
  context: Context,
  findingIds: number[],
  triage = triageStore.UNDISMISSED,
): Promise<void> {
  requirePermission(context.access, 'WRITE');
  return triageStore.setTriage(context, findingIds, triage);
}

/** Puts each finding, by its id, under the decision with the id given. */
export function dismissFindings(context: Context, decisionOf: Map<number, number>): Promise<void> {
  requirePermission(context.access, 'WRITE');
  return triageStore.dismissFindings(context, decisionOf);
}

/** Moves each finding's first sighting back to the time given, if that is earlier. */
export function backdateFindings(
  context: Context,
  times: { findingId: number; time: Date }[],
): Promise<void> {
  requirePermission(context.access, 'WRITE');
  return store.backdateFindings(context, times);
}

async function liftBatch(context: Context): Promise<{ id: number }[]> {
  const lifted = await triageStore.liftExpiredDismissals(context);
  if (lifted.length === 0) return lifted;
  const findingIds = lifted.map(({ id }) => id);
  await audit(context, 'finding.exception-end', { findingIds });
  await emit(context, dismissalsExpired, { findingIds });
  return lifted;
}

export const expireExceptions: Schedule = {
  name: 'expire-exceptions',
  cron: '*/5 * * * *',
  async run(platform) {
    const due = platform.db
      .selectFrom('finding')
      .select('organisationId')
      .where('dismissalEndTime', '<=', new Date());
    await eachApart(platform, await due.distinct().execute(), (context) =>
      walkById(() => transact(context, liftBatch)),
    );
  },
};
