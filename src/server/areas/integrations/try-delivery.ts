import { sql } from 'kysely';
import { Refusal } from '@/domain/errors';
import { VendorFailure } from '@/integrations/vendor/failure';
import type { Vendors } from '@/integrations/vendor/types';
import { raiseAlert } from '../../alerts';
import type { Context } from '../../context';
import { storable } from '../../db/json';
import { INTERNAL_ERROR } from '../../fault';
import type { JobRun } from '../../queue/definition';
import { MAX_TRIES, waitAfter } from './back-off';
import { deliveryKindNamed, type DeliveryOutcome } from './delivery-kind';
import { patchDeliveries, removeDelivery, secondsAhead, type Claimed } from './delivery-store';
import { noteFailure, noteSuccess } from './health';
import { lockIntegration } from './store';
import type { Integration } from './tables';

/** A job's steps do not wait for the disk. One that a call to a vendor relies on must. */
export function durably<T>(job: JobRun, work: (context: Context) => Promise<T>): Promise<T> {
  return job.transact(async (context) => {
    await sql`set local synchronous_commit to default`.execute(context.db);
    return work(context);
  });
}

async function settle(
  context: Context,
  { id, integrationId }: Claimed,
  outcome: DeliveryOutcome,
): Promise<void> {
  const { detail, againInSeconds, unlogged, skipped } = outcome;
  await outcome.record?.(context);
  await (skipped ? lockIntegration(context, integrationId) : noteSuccess(context, integrationId));
  const answer = detail === undefined ? null : storable(detail);
  if (againInSeconds !== undefined)
    await patchDeliveries(context, [id], { answer, dueTime: secondsAhead(againInSeconds) });
  else if (unlogged) await removeDelivery(context, id);
  else await patchDeliveries(context, [id], { answer, state: 'DELIVERED', data: 'null' });
}

async function settleFailure(context: Context, delivery: Claimed, failure: VendorFailure): Promise<void> {
  const limited = failure.kind === 'limited';
  const failures = delivery.failures + (limited ? 0 : 1);
  await noteFailure(context, delivery.integrationId, failure);
  await patchDeliveries(context, [delivery.id], {
    failures,
    answer: storable(failure.message),
    state: failure.retry && failures < MAX_TRIES ? 'PENDING' : 'FAILED',
    ...(!limited && { dueTime: secondsAhead(waitAfter(failures)) }),
  });
}

function failureOf({ platform }: Context, { id, kind }: Claimed, error: unknown): VendorFailure {
  if (error instanceof VendorFailure) return error;
  if (error instanceof Refusal) return new VendorFailure(error.message);
  const description = `A delivery of the kind ${kind} met an internal error.`;
  raiseAlert(platform, { component: 'integration', description, detail: `Delivery ${id}.`, error });
  return new VendorFailure(INTERNAL_ERROR, 'passing');
}

/** One try at a claimed delivery. It throws only when the job itself cannot go on. */
export async function tryDelivery(
  job: JobRun,
  vendors: Vendors,
  integration: Integration,
  delivery: Claimed,
): Promise<void> {
  const { context, signal } = job;
  try {
    const kind = deliveryKindNamed(delivery.kind);
    if (!kind) throw new Refusal('This version of Glacis has no such delivery.');
    const outcome = await kind.send(
      {
        ...{ id: delivery.id, context, integration, vendors, signal, lastTryTime: delivery.tryTime },
        queueTime: delivery.createdTime,
        mayHaveArrived: delivery.attempts > 0 || delivery.followsFailure,
        transact: (work) => durably(job, work),
      },
      delivery.data,
    );
    await job.transact((inner) => settle(inner, delivery, outcome));
  } catch (error) {
    await job.transact((inner) => settleFailure(inner, delivery, failureOf(context, delivery, error)));
  }
}
