import { Refusal } from '@/domain/errors';
import { requirePermission } from '../../access';
import { transact, type Context } from '../../context';
import { requiredText } from '../../text-input';
import { revisionOf, saveRevisions } from './changes';
import * as store from './checklist-store';
import { announce } from './events';
import { MAX_TITLE_LENGTH, memberAt, refuseIfStale } from './field-change';
import { getTicket, ticketById } from './store';
import type { Checklist, Ticket } from './tables';

const MAX_CHECKLISTS = 50;
const MAX_ITEMS = 200;
const MAX_ITEM_LENGTH = 1000;

/** Without an id it is a new item. Only what is given changes. */
export interface ItemInput {
  id?: number | null;
  value?: string | null;
  previousValue?: string | null;
  checked?: boolean | null;
  order?: number | null;
  assignedEmail?: string | null;
  remove?: boolean | null;
}

async function record(context: Context, ticket: Ticket, messages: string[], action: string): Promise<void> {
  const edits = messages.map((message) => ({ editType: 'CHECKLIST' as const, message }));
  await saveRevisions(context, [revisionOf(ticket, ...edits)], action);
}

async function lockChecklist(context: Context, id: number): Promise<[Ticket, Checklist]> {
  const checklist = await store.findChecklist(context, id);
  if (!checklist) throw new Refusal('Checklist not found', 'NOT_FOUND');
  return [await ticketById(context, checklist.ticketId, 'Checklist'), checklist];
}

/** Returns what to write in the log. */
async function changeItem(
  context: Context,
  { id: checklistId, ticketId }: Checklist,
  input: ItemInput,
): Promise<string[]> {
  const items = await store.itemsOfChecklists(context, [checklistId]);
  const item = items.find(({ id }) => id === input.id);
  if (input.remove) {
    if (item) await store.deleteItem(context, item.id);
    return item ? [`Removed "${item.value}".`] : [];
  }
  if (input.id != null && !item) throw new Refusal('Someone has removed this item.', 'CONFLICT');
  if (!item && items.length >= MAX_ITEMS) throw new Refusal(`A checklist holds at most ${MAX_ITEMS} items.`);
  const value = requiredText("The item's text", input.value ?? item?.value, MAX_ITEM_LENGTH);
  const checked = input.checked ?? item?.checked ?? false;
  const position = input.order ?? item?.position ?? (items.at(-1)?.position ?? -1) + 1;
  const assignee =
    input.assignedEmail === undefined ? undefined : await memberAt(context, input.assignedEmail);
  const assigneeId = (assignee === undefined ? item?.assigneeId : assignee?.id) ?? null;

  const messages = item ? [] : [`Added "${value}".`];
  if (item && value !== item.value) {
    refuseIfStale('item', input.previousValue, item.value);
    messages.push(`Changed "${item.value}" to "${value}".`);
  }
  if (item && checked !== item.checked) messages.push(`${checked ? 'Checked' : 'Unchecked'} "${value}".`);
  if (item && position !== item.position) messages.push(`Moved "${value}".`);
  if (assigneeId !== (item?.assigneeId ?? null)) {
    messages.push(assignee ? `Gave "${value}" to ${assignee.email}.` : `Removed the assignee of "${value}".`);
    if (assignee) await announce(context, 'given-item', [ticketId], [assignee.id]);
  }
  await store.saveItem(context, item?.id, { checklistId, value, checked, position, assigneeId });
  return messages;
}

export function addChecklist(outer: Context, key: string, typed: string): Promise<Checklist> {
  requirePermission(outer.access, 'WRITE');
  const title = requiredText('The title', typed, MAX_TITLE_LENGTH);
  return transact(outer, async (context) => {
    const ticket = await getTicket(context, key);
    if ((await store.checklistsOfTickets(context, [ticket.id])).length >= MAX_CHECKLISTS)
      throw new Refusal(`A ticket holds at most ${MAX_CHECKLISTS} checklists.`);
    await record(context, ticket, [`Added the checklist "${title}".`], 'checklist.create');
    return store.insertChecklist(context, ticket.id, title);
  });
}

/** Items that are not named stay as they are, so two people can work on one list. */
export function updateChecklist(
  outer: Context,
  id: number,
  input: { title?: string | null; items?: ItemInput[] | null },
): Promise<Checklist> {
  requirePermission(outer.access, 'WRITE');
  if ((input.items?.length ?? 0) > MAX_ITEMS) throw new Refusal(`Change at most ${MAX_ITEMS} items at once.`);
  return transact(outer, async (context) => {
    const [ticket, checklist] = await lockChecklist(context, id);
    const title = requiredText('The title', input.title ?? checklist.title, MAX_TITLE_LENGTH);
    const messages: string[] = [];
    if (title !== checklist.title) {
      await store.renameChecklist(context, id, title);
      messages.push(`Renamed the checklist "${checklist.title}" to "${title}".`);
    }
    for (const item of input.items ?? []) messages.push(...(await changeItem(context, checklist, item)));
    await record(context, ticket, messages, 'checklist.update');
    return { ...checklist, title };
  });
}

export function deleteChecklist(outer: Context, id: number): Promise<void> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    const [ticket, { title }] = await lockChecklist(context, id);
    await store.deleteChecklist(context, id);
    await record(context, ticket, [`Deleted the checklist "${title}".`], 'checklist.delete');
  });
}
