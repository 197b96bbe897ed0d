import type { Context } from '../../context';
import type { EventType } from '../../queue/definition';
import { emit } from '../../queue/jobs';

/** Follows every change to tickets, by a person or by Glacis, with the entries that it added to their logs. */
export const ticketsChanged: EventType<{ ticketIds: number[]; editIds: number[] }> = {
  name: 'ticket.changed',
};

/** The score from which a flaw counts as likely to be exploited has changed. */
export const threatPolicyChanged: EventType<object> = { name: 'ticket.threat-policy-changed' };

export type NewsKind = 'assigned' | 'reopened' | 'mentioned' | 'given-item' | 'nearly-due' | 'overdue';

/** Something that people should hear about. `userIds` names them, where the tickets themselves do not. */
export const ticketNews: EventType<{
  kind: NewsKind;
  ticketIds: number[];
  actorId: number | null;
  userIds?: number[];
}> = {
  name: 'ticket.news',
};

export async function announce(
  context: Context,
  kind: NewsKind,
  ticketIds: number[],
  userIds?: number[],
): Promise<void> {
  if (ticketIds.length > 0)
    await emit(context, ticketNews, { kind, ticketIds, actorId: context.access.userId, userIds });
}

export type DecisionStep = 'approval-asked' | 'approved' | 'rejected' | 'exception-ending';

export const decisionsMoved: EventType<{ decisionIds: number[]; step: DecisionStep }> = {
  name: 'ticket.decisions-moved',
};
