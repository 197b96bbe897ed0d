import { Refusal } from '@/domain/errors';
import { readTagList } from '@/domain/tag-text';
import {
  isDismissal,
  PRIORITIES,
  STATUS_LABELS,
  TICKET_STATUSES,
  type Priority,
  type TicketStatus,
} from '@/domain/ticket';
import { unattended } from '../../accounts/acting';
import { editAssets } from '../../assets/edit-service';
import { listOwners } from '../../assets/owner-service';
import { checkedTags } from '../../assets/tag-service';
import { updateTickets } from '../../tickets/service';
import { required, type ActionDefinition, type Argument } from './action';
import { memberOptions } from './members';

export const OWNER: Argument = {
  name: 'ownerId',
  label: 'Owner',
  kind: 'CHOICE',
  options: async (context) =>
    (await listOwners(context, { numberElements: -1 })).rows.map(({ id, name }) => ({
      value: String(id),
      label: name,
    })),
};

export const setOwner: ActionDefinition = {
  name: 'set_owner',
  label: 'Set the owner',
  description: 'Gives each asset this owner.',
  contexts: ['Inventory'],
  args: [OWNER],
  async act(context, { ids, kwargs }) {
    await editAssets(unattended(context), ids, { ownerId: Number(required(kwargs, 'ownerId')) });
  },
  done: (records) => `Set the owner of ${records}.`,
};

function tagAction(change: 'addTags' | 'removeTags'): Pick<ActionDefinition, 'contexts' | 'args' | 'act'> {
  function check(value: string): string {
    if (checkedTags(readTagList(value)).length === 0) throw new Refusal('Name at least one tag.');
    return value;
  }
  return {
    contexts: ['Inventory', 'Remediation'],
    args: [
      {
        name: 'tags',
        label: 'Tags',
        kind: 'TEXT',
        description: 'Each is name or name:value. Join several with a bar, as in urgent|team:shop.',
        check,
      },
    ],
    async act(context, { ids, kwargs, subject }) {
      const edit = subject.context === 'Inventory' ? editAssets : updateTickets;
      await edit(unattended(context), ids, { [change]: readTagList(required(kwargs, 'tags')) });
    },
  };
}

export const addTags: ActionDefinition = {
  name: 'add_tags',
  label: 'Add tags',
  description: 'Other tags stay.',
  ...tagAction('addTags'),
  done: (records) => `Tagged ${records}.`,
};

export const removeTags: ActionDefinition = {
  name: 'remove_tags',
  label: 'Remove tags',
  description: 'Other tags stay.',
  ...tagAction('removeTags'),
  done: (records) => `Removed tags from ${records}.`,
};

export const setPriority: ActionDefinition = {
  name: 'set_priority',
  label: 'Set the priority',
  description: 'The priority policy then leaves the ticket alone.',
  contexts: ['Remediation'],
  args: [
    {
      name: 'priority',
      label: 'Priority',
      kind: 'CHOICE',
      options: () => PRIORITIES.map((value) => ({ value, label: value })),
    },
  ],
  act: (context, { ids, kwargs }) =>
    updateTickets(unattended(context), ids, { priority: required<Priority>(kwargs, 'priority') }),
  done: (records) => `Set the priority of ${records}.`,
};

export const setAssignee: ActionDefinition = {
  name: 'set_assignee',
  label: 'Assign',
  description: 'The assignee is notified.',
  contexts: ['Remediation'],
  args: [
    {
      name: 'email',
      label: 'Assignee',
      kind: 'CHOICE',
      options: (context) => memberOptions(context, 'READ'),
    },
  ],
  act: (context, { ids, kwargs }) =>
    updateTickets(unattended(context), ids, { assignedEmail: required(kwargs, 'email') }),
  done: (records) => `Assigned ${records}.`,
};

export const setStatus: ActionDefinition = {
  name: 'set_status',
  label: 'Set the status',
  description: "It is set in the author's name, and waits for any approval that they would need.",
  contexts: ['Remediation'],
  args: [
    {
      name: 'status',
      label: 'Status',
      kind: 'CHOICE',
      options: () =>
        TICKET_STATUSES.filter((value) => value !== 'FIXED_VERIFIED').map((value) => ({
          value,
          label: STATUS_LABELS[value],
        })),
    },
    {
      name: 'reason',
      label: 'Reason',
      kind: 'TEXT',
      optional: true,
      description: 'An exception or a false positive needs one.',
    },
  ],
  check(_context, kwargs) {
    if (isDismissal(required<TicketStatus>(kwargs, 'status')) && !kwargs.reason)
      throw new Refusal('That status needs a reason.');
  },
  act: (context, { ids, kwargs }) =>
    updateTickets(context, ids, { status: required<TicketStatus>(kwargs, 'status'), reason: kwargs.reason }),
  done: (records) => `Set the status of ${records}.`,
};
