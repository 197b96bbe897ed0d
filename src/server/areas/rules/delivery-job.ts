// A webhook belongs to a rule and its author. The integrations' queue needs an integration, and shows its log to admins alone.
import { Refusal } from '@/domain/errors';
import { guardFor } from '@/integrations/vendor/client';
import { postWebhook, type WebhookAnswer } from '@/integrations/webhook/post';
import { systemAccess } from '../../access';
import type { Context } from '../../context';
import { json, storable } from '../../db/json';
import type { JobDefinition, JobRun } from '../../queue/definition';
import { enqueue } from '../../queue/jobs';
import { decryptSecret } from '../../secrets';
import { findDelivery, insertDelivery, isFailing, patchDelivery } from './delivery-store';
import { reportProblem } from './problem';
import { lockRule, rulesByIds } from './store';
import type { Delivery, Rule } from './tables';

export const WEBHOOK = 'call_webhook';

const WAITS_SECONDS = [5, 60, 300, 1800, 7200, 21_600];

/** To the address and with the secret that the rule has now, so that correcting them saves what still waits. */
async function send({ context, signal }: JobRun, rule: Rule, { id, body }: Delivery): Promise<WebhookAnswer> {
  const { url, secret } = rule.actions.find(({ handler }) => handler === WEBHOOK)?.kwargs ?? {};
  if (!url || !secret) throw new Refusal('The rule no longer calls a webhook.');
  const guard = guardFor(context.platform.config, new URL(url).hostname, 'webhook');
  const message = { id, url, body, secret: decryptSecret(context, secret) };
  return postWebhook(guard, message, signal);
}

async function giveUp(context: Context, { id }: { id: string }, answer: string): Promise<void> {
  const delivery = await findDelivery(context, id);
  const rule = delivery && (await lockRule(context, delivery.ruleId));
  if (!rule) return;
  if (!(await isFailing(context, rule.id)))
    await reportProblem(context, rule, `Its webhook was not delivered. ${answer}`);
  await patchDelivery(context, id, { state: 'FAILED', answer, body: '' });
}

/** One try. The next is a new job, so no worker is held while it waits. */
export const deliverWebhook: JobDefinition<{ id: string }> = {
  name: 'rule.webhook',
  lane: 'tasks',
  onFailure: giveUp,
  async run(job, { id }) {
    const delivery = await findDelivery(job.context, id);
    const [rule] = delivery ? await rulesByIds(job.context, [delivery.ruleId]) : [];
    if (!delivery || !rule) return;
    const { outcome, detail, retryAfterSeconds } = await send(job, rule, delivery);
    const wait = WAITS_SECONDS[delivery.attempts];
    const answer = storable(detail);
    await job.finish(async (context) => {
      if (outcome === 'delivered') await patchDelivery(context, id, { state: 'DELIVERED', body: '' });
      else if (outcome === 'refused' || wait === undefined) await giveUp(context, { id }, answer);
      else await enqueue(context, deliverWebhook, { id }, { delaySeconds: retryAfterSeconds ?? wait });
      await patchDelivery(context, id, { attempts: delivery.attempts + 1, answer });
    });
  },
};

export async function queueDelivery(context: Context, runId: number, payload: object): Promise<void> {
  const { id } = await insertDelivery(context, runId, json(payload));
  await enqueue(context, deliverWebhook, { id }, { access: systemAccess(context.access.organisationId) });
}
