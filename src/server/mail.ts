import { messageOf, Refusal } from '@/domain/errors';
import type { Context } from './context';
import type { JobDefinition } from './queue/definition';
import { enqueue } from './queue/jobs';

/** Plain text, so that words from users and targets stay words. */
export interface Mail {
  to: string;
  subject: string;
  text: string;
}

const PERMANENT_FAILURE = 500;

export const deliverMail: JobDefinition<Mail> = {
  name: 'mail.deliver',
  lane: 'tasks',
  tries: 10,
  async run({ id, context: { platform } }, { to, subject, text }) {
    const { createTransport } = await import('nodemailer');
    const { hostname } = new URL(platform.publicUrl);
    try {
      await createTransport(platform.config.smtpUrl).sendMail({
        from: platform.config.mailFrom ?? { name: 'Glacis', address: `glacis@${hostname}` },
        // As an object, the address is never parsed into a list.
        to: { name: '', address: to },
        // The same on each try, so that a mail server can drop a repeat.
        messageId: `<${id}@${hostname}>`,
        subject,
        text,
      });
    } catch (error) {
      const refused =
        error instanceof Error && 'responseCode' in error && Number(error.responseCode) >= PERMANENT_FAILURE;
      if (!refused) throw error;
      platform.log.warn({ cause: messageOf(error) }, 'The mail server refused a message');
      throw new Refusal(`The mail server refused the message: ${messageOf(error)}`);
    }
  },
};

export function canSendMail({ platform }: Context): boolean {
  return platform.config.smtpUrl !== undefined;
}

/** Queues the mail in the caller's transaction. With no mail server set, nothing is sent. */
export async function sendMail(context: Context, mail: Mail): Promise<void> {
  if (canSendMail(context)) await enqueue(context, deliverMail, mail);
}
