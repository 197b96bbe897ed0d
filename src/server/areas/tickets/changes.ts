// Every ticket is opened and changed through here, so that its clock, log, audit row and event always agree.
import { dueDateOf, priorityOf, type RemediationPolicy } from '@/domain/remediation-policy';
import { isOpen } from '@/domain/ticket';
import { audit } from '../../audit';
import type { Context } from '../../context';
import { emit } from '../../queue/jobs';
import { insertEdits, type Edit } from './activity-store';
import { announce, ticketsChanged } from './events';
import { readPolicy } from './policy-store';
import {
  insertReopenings,
  insertTickets,
  patchTickets,
  type Opened,
  type TicketChange,
  type TicketFields,
} from './store';
import type { Ticket } from './tables';

export interface Revision {
  ticket: Ticket;
  change: TicketChange;
  edits: Edit[];
}

export function revisionOf(ticket: Ticket, ...edits: Edit[]): Revision {
  return { ticket, change: {}, edits };
}

export function sameTime(a: Date | null, b: Date | null): boolean {
  return a?.getTime() === b?.getTime();
}

/** The change, with all that follows from it. */
function completed(
  { ticket, change, edits }: Revision,
  policy: RemediationPolicy,
  userId: number | null,
): TicketChange {
  const now = new Date();
  const whole = { ...change };
  if (edits.length > 0) whole.modifiedTime = now;
  if (change.status) {
    Object.assign(whole, { statusTime: now, statusUserId: userId });
    whole.closedTime = isOpen(change.status) ? null : (ticket.closedTime ?? now);
    if (isOpen(change.status) && !isOpen(ticket.status)) {
      whole.reopenCount = ticket.reopenCount + 1;
      if (policy.restartOnReopen) whole.openTime = now;
    }
  }
  const { risk, openTime, customDueDate } = { ...ticket, ...whole };
  const policyDueDate = dueDateOf(policy, risk, openTime);
  if (!sameTime(policyDueDate, ticket.policyDueDate)) whole.policyDueDate = policyDueDate;
  if (!sameTime(customDueDate ?? policyDueDate, ticket.dueDate)) whole.deadlineNotice = null;
  return whole;
}

async function log(context: Context, entries: { id: number; edits: Edit[] }[]): Promise<number[]> {
  const edits = entries.flatMap(({ id, edits: own }) => own.map((edit) => ({ ...edit, ticketId: id })));
  const editIds = await insertEdits(context, edits);
  await emit(context, ticketsChanged, { ticketIds: entries.map(({ id }) => id), editIds });
  return editIds;
}

/** Takes locked tickets, each once, and returns the ids of the new log entries. */
export async function saveRevisions(
  context: Context,
  revisions: Revision[],
  action = 'ticket.update',
): Promise<number[]> {
  if (revisions.length === 0) return [];
  const policy = await readPolicy(context);
  const changed = revisions
    .map((revision) => ({
      ...revision,
      ...revision.ticket,
      change: completed(revision, policy, context.access.userId),
    }))
    .filter(({ change }) => Object.keys(change).length > 0);
  if (changed.length === 0) return [];
  await patchTickets(context, changed);
  const reopenings = changed.flatMap(({ id, closedTime, change }) =>
    closedTime && change.reopenCount && change.statusTime
      ? [{ ticketId: id, closedTime, reopenedTime: change.statusTime }]
      : [],
  );
  await insertReopenings(context, reopenings);
  await announce(
    context,
    'reopened',
    reopenings.map(({ ticketId }) => ticketId),
  );
  await announce(
    context,
    'assigned',
    changed.filter(({ change }) => change.assigneeId).map(({ id }) => id),
  );
  const told = changed.flatMap(({ edits }) => edits).filter(({ editType }) => editType !== 'COMMENT');
  await audit(context, action, {
    keys: changed.map(({ key }) => key),
    changes: [...new Set(told.map(({ message }) => message))],
    scanId: told[0]?.scanId,
  });
  return log(context, changed);
}

const UNSET = {
  groupKey: null,
  ownerId: null,
  assigneeId: null,
  status: 'OPEN',
  statusUserId: null,
  reopenCount: 0,
  priorityEdited: false,
  threatId: null,
  threatLevel: null,
  closedTime: null,
  startTime: null,
  endTime: null,
  customDueDate: null,
  deadlineNotice: null,
} as const;

export interface Opening {
  fields: Pick<TicketFields, 'title' | 'description'> & TicketChange;
  edits: Edit[];
}

export async function openTickets(
  context: Context,
  policy: RemediationPolicy,
  openings: Opening[],
): Promise<Opened[]> {
  if (openings.length === 0) return [];
  const now = new Date();
  const rows = openings.map(({ fields }): TicketFields => {
    const { risk = null, openTime = now, onCriticalAsset = false, scanProfiles = [] } = fields;
    return {
      ...UNSET,
      reporterId: context.access.userId,
      risk,
      onCriticalAsset,
      priority: priorityOf(policy, risk, onCriticalAsset),
      createdTime: now,
      modifiedTime: now,
      statusTime: now,
      openTime,
      policyDueDate: dueDateOf(policy, risk, openTime),
      ...fields,
      scanProfiles,
    };
  });
  const opened = await insertTickets(context, rows);
  await log(
    context,
    opened.map(({ id }, index) => ({ id, edits: openings[index]?.edits ?? [] })),
  );
  const scanId = openings[0]?.edits[0]?.scanId;
  await audit(context, 'ticket.create', { keys: opened.map(({ key }) => key), scanId });
  return opened;
}
