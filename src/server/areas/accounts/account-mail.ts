// A job is given an address and makes the link itself, so no link is ever stored. It is also the job, and not the
// request, that looks the address up: an answer takes as long whether or not there is an account.
import { asSystem, type Context } from '../../context';
import { canSendMail, deliverMail, sendMail } from '../../mail';
import type { JobDefinition, JobRun } from '../../queue/definition';
import { issueLink, LINK_HOURS } from './account-link';
import { findAccountByEmail } from './account-store';
import { findRegistration } from './registration-store';

const IF_NOT_YOU = 'If that was not you, ignore this message.';

/** Every job runs in an organisation. Mail about an account belongs to none, so it goes out from the oldest. */
export async function asMailer(context: Context): Promise<Context> {
  const { id } = await context.db
    .selectFrom('organisation')
    .select('id')
    .orderBy('id')
    .limit(1)
    .executeTakeFirstOrThrow();
  return asSystem(context, id);
}

function deliver(run: JobRun, to: string, subject: string, paragraphs: string[]): Promise<void> {
  return deliverMail.run(run, { to, subject: `[Glacis] ${subject}`, text: `${paragraphs.join('\n\n')}\n` });
}

export const mailActivationLink: JobDefinition<{ registrationId: number }> = {
  name: 'account.mail-activation',
  lane: deliverMail.lane,
  tries: deliverMail.tries,
  evenIfArchived: true,
  async run(run, { registrationId }) {
    const { email } = (await findRegistration(run.context, registrationId)) ?? {};
    if (!email) return;
    const { publicUrl } = run.context.platform;
    if (await findAccountByEmail(run.context, email)) {
      return deliver(run, email, 'You already have an account', [
        `Someone tried to register this address at ${publicUrl}, where it already has an account. ${IF_NOT_YOU}`,
        `If you have lost your password, choose a new one:\n${publicUrl}/account/password/lost`,
      ]);
    }
    const link = await run.transact((context) =>
      issueLink(context, { purpose: 'ACTIVATE', email, registrationId }, LINK_HOURS.activation),
    );
    await deliver(run, email, 'Activate your account', [
      `Someone registered this address at ${publicUrl}. ${IF_NOT_YOU}`,
      `To activate the account, open this link within ${LINK_HOURS.activation} hours:\n${link}`,
    ]);
  },
};

export const mailResetLink: JobDefinition<{ email: string }> = {
  name: 'account.mail-reset',
  lane: deliverMail.lane,
  tries: deliverMail.tries,
  evenIfArchived: true,
  async run(run, { email }) {
    if (!(await findAccountByEmail(run.context, email))) return;
    const link = await run.transact((context) =>
      issueLink(context, { purpose: 'RESET', email }, LINK_HOURS.mailedReset),
    );
    await deliver(run, email, 'Reset your password', [
      `Someone asked to reset your password at ${run.context.platform.publicUrl}. ${IF_NOT_YOU}`,
      `To choose a new password, open this link within an hour. It works once.\n${link}`,
    ]);
  },
};

/** Tells an account's holder of a change to how it signs in. */
export async function mailSecurityNotice(context: Context, to: string, news: string): Promise<void> {
  if (!canSendMail(context)) return;
  const { publicUrl } = context.platform;
  await sendMail(await asMailer(context), {
    to,
    subject: `[Glacis] ${news}`,
    text: `${news} at ${publicUrl}.\n\nIf that was not you, reset your password and tell your admin:\n${publicUrl}/account/password/lost\n`,
  });
}
