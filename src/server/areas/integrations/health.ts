// The queue notes how each try went. An area does so itself for what it does outside the queue, such as a test.
import { INTEGRATION_FACTS, type IntegrationState } from '@/domain/integration';
import { HOUR_MS } from '@/domain/time-zone';
import type { VendorFailure } from '@/integrations/vendor/failure';
import { raiseAlert } from '../../alerts';
import { onceCommitted, transact, type Context } from '../../context';
import { storable } from '../../db/json';
import { listMembers } from '../accounts/member-service';
import { notify } from '../notifications/service';
import { holdAfter } from './back-off';
import { secondsHeld, wakeSender } from './queue';
import { lockIntegration, patchIntegration } from './store';
import type { Integration } from './tables';

/** Passing failures count as failing once nothing else has happened for this long. */
const PATIENCE_MS = 60_000;
const ALERT_INTERVAL_MS = HOUR_MS;

export function stateOf({ enabled, isFailing, streak, lastSuccessTime }: Integration): IntegrationState {
  if (!enabled) return 'PAUSED';
  if (isFailing) return 'FAILING';
  if (streak > 0) return 'RETRYING';
  return lastSuccessTime ? 'WORKING' : 'UNUSED';
}

export async function noteSuccess({ db, access }: Context, id: number): Promise<void> {
  await db
    .updateTable('integration')
    .set({ lastSuccessTime: new Date(), streak: 0, streakTime: null, isFailing: false })
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .execute();
}

async function raiseAlarm(
  context: Context,
  { id, kind, name, organisationId }: Integration,
  reason: string,
): Promise<void> {
  const { label, path } = INTEGRATION_FACTS[kind];
  const admins = (await listMembers(context)).filter(({ role }) => role === 'ADMIN');
  await notify(
    context,
    admins.map((admin) => admin.id),
    { level: 'error', message: `The ${label} integration "${name}" is failing. ${reason}`, path },
  );
  // The reason stays out of the alert, since staff need not belong to the organisation.
  onceCommitted(context, () =>
    raiseAlert(context.platform, {
      component: 'integration',
      description: `An organisation's ${label} integration is failing.`,
      detail: `Integration ${id} of organisation ${organisationId}. Its admins see the reason at ${path}.`,
    }),
  );
}

/** Keeps the reason, makes the integration wait if it should, and tells admins and staff when it starts to fail. */
export function noteFailure(outer: Context, id: number, failure: VendorFailure): Promise<void> {
  return transact(outer, async (context) => {
    const before = await lockIntegration(context, id);
    if (!before) return;
    const now = new Date();
    const since = (time: Date | null): number => now.getTime() - (time?.getTime() ?? 0);
    const streak = failure.retry ? before.streak + 1 : 0;
    const streakTime = failure.retry ? (before.streakTime ?? now) : null;
    const isFailing =
      before.isFailing || failure.kind === 'setup' || !streakTime || since(streakTime) >= PATIENCE_MS;
    // Once for each spell of failing, which starts after the last success.
    const isUntold = !before.alertTime || before.alertTime < (before.lastSuccessTime ?? before.createdTime);
    // Someone who made the call themselves is shown the failure.
    const isUnseen = context.access.userId === null;
    const alerts = isFailing && isUnseen && isUntold && since(before.alertTime) >= ALERT_INTERVAL_MS;
    const hold = holdAfter(failure, streak);
    const holdsLonger = hold > secondsHeld(before);
    // A resting job must learn when the hold ends, since nothing wakes it meanwhile.
    if (holdsLonger && before.jobId) await wakeSender(context, before);
    await patchIntegration(context, id, {
      ...{ streak, streakTime, isFailing, lastError: storable(failure.message), lastErrorTime: now },
      ...(holdsLonger && { holdTime: new Date(now.getTime() + hold * 1000) }),
      ...(alerts && { alertTime: now }),
    });
    if (alerts) await raiseAlarm(context, before, storable(failure.message));
  });
}
