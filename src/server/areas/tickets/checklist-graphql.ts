import { batchMany } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { MessageType, payloadType } from '../../graphql/common';
import { loadUser, UserType } from '../accounts/graphql-types';
import { addChecklist, deleteChecklist, updateChecklist } from './checklist-service';
import { checklistsOfTickets, itemsOfChecklists } from './checklist-store';
import { TicketType } from './graphql-types';
import type { Checklist, ChecklistItem } from './tables';

const loadChecklists = batchMany(checklistsOfTickets, (checklist) => checklist.ticketId);
const loadItems = batchMany(itemsOfChecklists, (item) => item.checklistId);

const ItemType = builder.objectRef<ChecklistItem>('ChecklistItem').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    value: t.exposeString('value'),
    checked: t.exposeBoolean('checked'),
    order: t.exposeInt('position'),
    assigned: t.field({
      type: UserType,
      nullable: true,
      resolve: ({ assigneeId }, _, context) => loadUser(context, assigneeId),
    }),
  }),
});

const ChecklistType = builder.objectRef<Checklist>('Checklist').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    title: t.exposeString('title'),
    items: t.field({ type: [ItemType], resolve: ({ id }, _, context) => loadItems(context, id) }),
  }),
});

const ItemInput = builder.inputType('ChecklistItemInput', {
  description: 'Without an id it is a new item. Only what is given changes.',
  fields: (t) => ({
    id: t.int(),
    value: t.string(),
    previousValue: t.string({
      description: 'What the edit started from. A stale edit is refused with CONFLICT.',
    }),
    checked: t.boolean(),
    order: t.int(),
    assignedEmail: t.string(),
    remove: t.boolean(),
  }),
});

const ChecklistResult = payloadType('ChecklistResult', 'checklist', ChecklistType);

builder.objectField(TicketType, 'checklists', (t) =>
  t.field({ type: [ChecklistType], resolve: ({ id }, _, context) => loadChecklists(context, id) }),
);

builder.mutationFields((t) => ({
  addChecklist: t.field({
    type: ChecklistResult,
    args: { ticketKey: t.arg.string({ required: true }), title: t.arg.string({ required: true }) },
    resolve: (_root, { ticketKey, title }, context) => addChecklist(context, ticketKey, title),
  }),
  updateChecklist: t.field({
    type: ChecklistResult,
    description: 'Items that are not named stay as they are.',
    args: {
      checklistId: t.arg.int({ required: true }),
      title: t.arg.string(),
      items: t.arg({ type: [ItemInput] }),
    },
    resolve: (_root, { checklistId, ...input }, context) => updateChecklist(context, checklistId, input),
  }),
  deleteChecklist: t.field({
    type: MessageType,
    args: { checklistId: t.arg.int({ required: true }) },
    async resolve(_root, { checklistId }, context) {
      await deleteChecklist(context, checklistId);
      return { message: 'Checklist deleted.' };
    },
  }),
}));
