import type { SelectQueryBuilder } from 'kysely';
import { Refusal } from '@/domain/errors';
import { requireUser } from '../../access';
import type { Context } from '../../context';
import { json } from '../../db/json';
import { fetchPage, type Page, type Paging } from '../../db/paging';
import type { Tables } from '../../db/tables';
import type { Component, Conversation, Message } from './tables';

/** A conversation is its user's alone. */
function own({ db, access }: Context): SelectQueryBuilder<Tables, 'conversation', object> {
  return db
    .selectFrom('conversation')
    .where('organisationId', '=', access.organisationId)
    .where('userId', '=', access.userId);
}

export function listConversations(context: Context, paging: Paging): Promise<Page<Conversation>> {
  return fetchPage(own(context).selectAll().orderBy('updatedTime', 'desc').orderBy('id', 'desc'), paging);
}

export function conversationsByIds(context: Context, ids: number[]): Promise<Conversation[]> {
  return own(context).selectAll().where('id', 'in', ids).execute();
}

export async function getConversation(context: Context, id: number): Promise<Conversation> {
  const [conversation] = await conversationsByIds(context, [id]);
  if (!conversation) throw new Refusal('Conversation not found', 'NOT_FOUND');
  return conversation;
}

export function insertConversation({ db, access }: Context, title: string): Promise<Conversation> {
  const values = { organisationId: access.organisationId, userId: requireUser(access), title };
  return db.insertInto('conversation').values(values).returningAll().executeTakeFirstOrThrow();
}

/** With no id, all of the user's. */
export async function deleteConversations(context: Context, id?: number): Promise<void> {
  const ids = own(context).select('id');
  await context.db
    .deleteFrom('conversation')
    .where('id', 'in', id === undefined ? ids : ids.where('id', '=', id))
    .execute();
}

/** Newest first. */
export function listMessages(
  context: Context,
  conversationId: number,
  paging: Paging,
): Promise<Page<Message>> {
  const conversation = own(context).select('id').where('id', '=', conversationId);
  const messages = context.db.selectFrom('message').selectAll().where('conversationId', 'in', conversation);
  return fetchPage(messages.orderBy('id', 'desc'), paging);
}

export async function insertMessage(
  context: Context,
  message: Pick<Message, 'conversationId' | 'role' | 'context' | 'components'>,
): Promise<Message> {
  const { db, access } = context;
  const { id } = await getConversation(context, message.conversationId);
  await db.updateTable('conversation').set({ updatedTime: new Date() }).where('id', '=', id).execute();
  return db
    .insertInto('message')
    .values({
      ...message,
      organisationId: access.organisationId,
      context: json(message.context),
      components: json(message.components),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function lockMessage(context: Context, id: number): Promise<Message> {
  const mine = context.db
    .selectFrom('message')
    .selectAll()
    .where('conversationId', 'in', own(context).select('id'));
  const message = await mine.where('id', '=', id).forNoKeyUpdate().executeTakeFirst();
  if (!message) throw new Refusal('Message not found', 'NOT_FOUND');
  return message;
}

export function saveComponents(
  { db, access }: Context,
  id: number,
  components: Component[],
): Promise<Message> {
  return db
    .updateTable('message')
    .set({ components: json(components) })
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}
