import { Refusal } from '@/domain/errors';
import { mentionsIn } from '@/domain/ticket';
import { can, requirePermission } from '../../access';
import { transact, type Context } from '../../context';
import { requiredText } from '../../text-input';
import * as store from './activity-store';
import { revisionOf, saveRevisions } from './changes';
import { announce } from './events';
import { MAX_TEXT_LENGTH, refuseIfStale } from './field-change';
import { getTicket, membersByEmail, ticketById } from './store';
import type { Ticket, TicketEdit } from './tables';

/** Someone whom the comment named before its edit is not told again. */
async function tellMentioned(
  context: Context,
  ticketId: number,
  message: string,
  before = '',
): Promise<void> {
  const known = new Set(mentionsIn(before));
  const members = await membersByEmail(
    context,
    mentionsIn(message).filter((email) => !known.has(email)),
  );
  if (members.length > 0)
    await announce(
      context,
      'mentioned',
      [ticketId],
      members.map(({ id }) => id),
    );
}

async function commentById(context: Context, id: number | undefined): Promise<TicketEdit> {
  const comment = await store.findComment(context, id);
  if (!comment) throw new Refusal('Comment not found', 'NOT_FOUND');
  return comment;
}

/** Read again once its ticket is locked, so that two edits take turns. */
async function lockComment(context: Context, id: number): Promise<[Ticket, TicketEdit]> {
  const ticket = await ticketById(context, (await commentById(context, id)).ticketId, 'Comment');
  return [ticket, await commentById(context, id)];
}

export function addComment(outer: Context, key: string, typed: string): Promise<TicketEdit> {
  requirePermission(outer.access, 'WRITE');
  const message = requiredText('A comment', typed, MAX_TEXT_LENGTH);
  return transact(outer, async (context) => {
    const ticket = await getTicket(context, key);
    const [id] = await saveRevisions(
      context,
      [revisionOf(ticket, { editType: 'COMMENT', message })],
      'comment.create',
    );
    await tellMentioned(context, ticket.id, message);
    return commentById(context, id);
  });
}

export function updateComment(
  outer: Context,
  id: number,
  typed: string,
  previous?: string | null,
): Promise<TicketEdit> {
  requirePermission(outer.access, 'WRITE');
  const message = requiredText('A comment', typed, MAX_TEXT_LENGTH);
  return transact(outer, async (context) => {
    const [ticket, comment] = await lockComment(context, id);
    if (comment.userId !== context.access.userId)
      throw new Refusal('Only its author can edit a comment.', 'FORBIDDEN');
    if (message === comment.message) return comment;
    refuseIfStale('comment', previous, comment.message);
    await saveRevisions(
      context,
      [revisionOf(ticket, { editType: 'COMMENT_CHANGE', message: 'Edited a comment.' })],
      'comment.update',
    );
    await tellMentioned(context, ticket.id, message, comment.message);
    return store.rewriteComment(context, id, message);
  });
}

export function deleteComment(outer: Context, id: number): Promise<void> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    const [ticket, comment] = await lockComment(context, id);
    if (comment.userId !== context.access.userId && !can(context.access, 'ADMIN'))
      throw new Refusal('Only its author or an admin can delete a comment.', 'FORBIDDEN');
    await store.deleteComment(context, id);
    await saveRevisions(
      context,
      [revisionOf(ticket, { editType: 'COMMENT_CHANGE', message: 'Deleted a comment.' })],
      'comment.delete',
    );
  });
}
