import type { Context } from '../../context';
import { reconsider, SAME_STATUS } from './reconsider';
import type { Ticket } from './tables';

export type ThreatMark = Pick<Ticket, 'threatId' | 'threatLevel'> & { ticketId: number };

/** Notes each ticket's most urgent threat, or that it has none, and has its priority follow the policy. */
export async function markThreats(context: Context, marks: ThreatMark[]): Promise<void> {
  const changes = new Map(marks.map(({ ticketId, ...change }) => [ticketId, change]));
  await reconsider(context, [...changes.keys()], {
    ...SAME_STATUS,
    change: ({ id }) => changes.get(id) ?? {},
  });
}
