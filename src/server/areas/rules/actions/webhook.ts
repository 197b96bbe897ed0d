import { Refusal } from '@/domain/errors';
import { RULE_CONTEXTS } from '@/domain/rule';
import { parseWebAddress } from '@/domain/web-address';
import { queueDelivery, WEBHOOK } from '../delivery-job';
import type { ActionDefinition } from './action';

const MIN_SECRET_LENGTH = 16;

function checkedSecret(secret: string): string {
  if (secret.length < MIN_SECRET_LENGTH)
    throw new Refusal(`A secret needs at least ${MIN_SECRET_LENGTH} characters.`);
  return secret;
}

export const callWebhook: ActionDefinition = {
  name: WEBHOOK,
  label: 'Call a webhook',
  description: 'Posts what matched as signed JSON, and tries again if the receiver is down.',
  contexts: RULE_CONTEXTS,
  args: [
    {
      name: 'url',
      label: 'URL',
      kind: 'TEXT',
      check: (typed) => parseWebAddress(typed).href,
      // The path of a webhook is often its password.
      mask: (url) => `${new URL(url).origin}/…`,
    },
    {
      name: 'secret',
      label: 'Signing secret',
      kind: 'SECRET',
      description: 'Give the receiver a copy: it is never shown again.',
      check: checkedSecret,
    },
  ],
  async act(context, { rule, run, subject, ids }) {
    const records = (await subject.describe(context, ids)).map(({ id, fields, path }) => ({
      id,
      ...fields,
      url: context.platform.publicUrl + path,
    }));
    const about = { id: rule.id, name: rule.name, context: rule.context };
    await queueDelivery(context, run.id, {
      rule: about,
      trigger: run.trigger,
      time: new Date(),
      [`${subject.noun}s`]: records,
    });
  },
  done: (records) => `Queued a webhook for ${records}.`,
};
