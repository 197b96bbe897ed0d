import { Refusal } from '@/domain/errors';
import type { IntegrationKind } from '@/domain/integration';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import type { Page } from '../../db/paging';
import { dismiss, findLine, pageOfLog, requeue, type LogFilter, type LogLine } from './log-store';
import { resumeDeliveries, wakeSender } from './queue';
import { requireIntegration } from './service';
import { lockIntegration, patchIntegration, selectIntegrations } from './store';
import type { Integration } from './tables';

export function listIntegrations(context: Context, kind?: IntegrationKind): Promise<Integration[]> {
  requirePermission(context.access, 'ADMIN');
  return selectIntegrations(context, kind);
}

export function listDeliveries(context: Context, filter: LogFilter): Promise<Page<LogLine>> {
  requirePermission(context.access, 'ADMIN');
  return pageOfLog(context, filter);
}

function requireSending({ enabled, name }: Integration): void {
  if (!enabled) throw new Refusal(`${name} is paused. Resume it first.`, 'CONFLICT');
}

async function requireLine(context: Context, id: number): Promise<LogLine> {
  const line = await findLine(context, id);
  if (!line) throw new Refusal('Delivery not found.', 'NOT_FOUND');
  return line;
}

/** One that failed is tried again, and one that waits is tried now. */
export function retryDelivery(outer: Context, id: number): Promise<LogLine> {
  requirePermission(outer.access, 'ADMIN');
  return transact(outer, async (context) => {
    const { integrationId, title } = await requireLine(context, id);
    const integration = await patchIntegration(context, integrationId, { holdTime: null });
    requireSending(integration);
    if ((await requeue(context, integrationId, id)) === 0)
      throw new Refusal('It has been delivered already.', 'CONFLICT');
    await wakeSender(context, integration);
    await audit(context, 'delivery.retry', { id: integrationId, name: integration.name, title });
    return requireLine(context, id);
  });
}

/** Tries again all that failed, and ends the waits that failures have caused. Resolves to how many had failed. */
export function retryDeliveries(outer: Context, integrationId: number): Promise<number> {
  requirePermission(outer.access, 'ADMIN');
  return transact(outer, async (context) => {
    await lockIntegration(context, integrationId);
    const integration = await requireIntegration(context, integrationId);
    requireSending(integration);
    const count = await requeue(context, integrationId);
    await resumeDeliveries(context, integrationId);
    await audit(context, 'delivery.retry', { id: integrationId, name: integration.name, count });
    return count;
  });
}

/** Takes one that has failed out of the log and the counts. It is never tried again. */
export function dismissDelivery(outer: Context, id: number): Promise<void> {
  requirePermission(outer.access, 'ADMIN');
  return transact(outer, async (context) => {
    const { integrationId, integrationName, title } = await requireLine(context, id);
    if (!(await dismiss(context, id)))
      throw new Refusal('Only a delivery that has failed can be dismissed.', 'CONFLICT');
    await audit(context, 'delivery.dismiss', { id: integrationId, name: integrationName, title });
  });
}
