import { Refusal } from '@/domain/errors';
import { MAX_REPLY_LENGTH, SUPPORT_INBOX_PATH } from '@/domain/support';
import { requirePermission, requireUser } from '../../access';
import { audit } from '../../audit';
import { asSystem, transact, type Context } from '../../context';
import type { Page } from '../../db/paging';
import { canSendMail, sendMail } from '../../mail';
import { limitedText } from '../../text-input';
import { throttle } from '../accounts/throttle';
import { requireStaff } from '../accounts/staff';
import { changeAsStaff } from '../admin/as-staff';
import { notify } from '../notifications/service';
import * as store from './store';

export { listStaff } from './store';

const MAX_SUBJECT_LENGTH = 200;
const MAX_MESSAGE_LENGTH = 10_000;
const RATE = { count: 20, minutes: 60 };

export interface AnsweredMessage extends store.ContactMessage {
  replies: store.ContactReply[];
}

const notFound = (): Refusal => new Refusal('Support message not found', 'NOT_FOUND');

function checkedText(label: string, typed: string, limit: number): string {
  const text = limitedText(label, typed, limit);
  if (!text) throw new Refusal(`${label} is required`);
  return text;
}

export async function sendContactMessage(
  outer: Context,
  typedSubject: string,
  typedMessage: string,
): Promise<void> {
  requirePermission(outer.access, 'SELF_READ_WRITE');
  const subject = checkedText('Subject', typedSubject, MAX_SUBJECT_LENGTH);
  const message = checkedText('Message', typedMessage, MAX_MESSAGE_LENGTH);
  await throttle(outer, `contact ${requireUser(outer.access)}`, RATE);
  await transact(outer, async (context) => {
    await store.insertMessage(context, subject, message);
    await audit(context, 'support.send', { subject });
    for (const { userId, organisationId } of await store.listStaff(context)) {
      await notify(asSystem(context, organisationId), [userId], {
        level: 'info',
        message: `New support message: ${subject}`,
        path: SUPPORT_INBOX_PATH,
      });
    }
  });
}

export async function listContactMessages(
  context: Context,
  filter: store.MessageFilter,
): Promise<Page<AnsweredMessage>> {
  await requireStaff(context);
  const { pageInfo, rows } = await store.listAllMessages(context, filter);
  const replies = await store.repliesTo(
    context,
    rows.map(({ id }) => id),
  );
  return {
    pageInfo,
    rows: rows.map((row) => ({ ...row, replies: replies.filter(({ messageId }) => messageId === row.id) })),
  };
}

export async function markContactMessage(
  outer: Context,
  messageId: number,
  isHandled: boolean,
): Promise<void> {
  await changeAsStaff(outer, async (context) => {
    if (!(await store.setHandled(context, messageId, isHandled))) throw notFound();
    await audit(context, isHandled ? 'admin.support-handle' : 'admin.support-reopen', { messageId });
  });
}

/** Gives a sentence on how the reply travels. */
export async function replyToContactMessage(
  outer: Context,
  messageId: number,
  typed: string,
): Promise<string> {
  return changeAsStaff(outer, async (context) => {
    const text = checkedText('Reply', typed, MAX_REPLY_LENGTH);
    const sender = await store.findSender(context, messageId);
    if (!sender) throw notFound();
    const { userId, email, subject, originId, organisationId } = sender;
    const ways = [organisationId && 'as a notification', canSendMail(context) && 'by mail'].filter(Boolean);
    if (ways.length === 0)
      throw new Refusal(`${email} is in no organisation, and no mail server is set. Write to them yourself.`);
    await store.insertReply(context, messageId, text);
    await store.setHandled(context, messageId, true);
    await audit(context, 'admin.support-reply', { messageId });
    if (organisationId) {
      const notice = {
        level: 'info' as const,
        message: `Support replied to "${subject}": ${text}`,
        path: null,
      };
      await notify(asSystem(context, organisationId), [userId], notice);
    }
    await sendMail(asSystem(context, originId), {
      to: email,
      subject: `[Glacis] Re: ${subject}`,
      text: `${text}\n`,
    });
    return `Reply sent ${ways.join(' and ')}.`;
  });
}
