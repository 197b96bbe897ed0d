import { Refusal } from '@/domain/errors';
import { counted } from '@/domain/wording';
import { requirePermission } from '../../access';
import { transact, type Context } from '../../context';
import { getFinding } from '../scans/finding-service';
import { assetsOfTickets, findingsOfTickets, linkFindings, ticketsOfFindings } from './link-store';
import { moveFindings } from './move';
import { lockPolicy } from './policy-store';
import { followFindings, reconsider } from './reconsider';
import { getTicket, patchTickets, ticketById } from './store';
import type { Ticket } from './tables';

const MAX_FINDINGS = 250;

/** Moves findings into a ticket made by hand, which from then on follows them. A ticket left with none is merged in. */
export function linkVulnerabilities(outer: Context, key: string, findingIds: number[]): Promise<Ticket> {
  requirePermission(outer.access, 'WRITE');
  if (findingIds.length === 0 || findingIds.length > MAX_FINDINGS)
    throw new Refusal(`Link from 1 to ${MAX_FINDINGS} findings at once.`);
  return transact(outer, async (context) => {
    await lockPolicy(context);
    const ticket = await getTicket(context, key);
    if (ticket.groupKey !== null)
      throw new Refusal('Glacis groups the findings of this ticket. Link them to a ticket made by hand.');
    const wanted = new Set(findingIds);
    for (const id of wanted) {
      if ((await getFinding(context, id)).branch)
        throw new Refusal('A finding of a side branch cannot have a ticket.');
    }
    const isFree = (await assetsOfTickets(context, [ticket.id])).length === 0;
    const holders = await ticketsOfFindings(context, [...wanted]);
    const held = new Set(holders.map(({ findingId }) => findingId));
    await linkFindings(
      context,
      [...wanted].filter((id) => !held.has(id)).map((findingId) => ({ findingId, ticketId: ticket.id })),
    );

    const givers = [
      ...new Map(holders.filter(({ id }) => id !== ticket.id).map((one) => [one.id, one])).values(),
    ];
    const findings = await findingsOfTickets(context, [ticket.id, ...givers.map(({ id }) => id)]);
    const chosen = findings.filter(({ findingId }) => wanted.has(findingId));
    const ownerId = isFree ? (chosen[0]?.ownerId ?? null) : ticket.ownerId;
    if (chosen.some((finding) => finding.ownerId !== ownerId))
      throw new Refusal('A ticket cannot hold findings of different owners.');
    await patchTickets(context, [{ id: ticket.id, change: { ownerId } }]);

    const keepers = new Set(
      findings.filter(({ findingId }) => !wanted.has(findingId)).map(({ ticketId }) => ticketId),
    );
    await moveFindings(context, [
      {
        ticketId: ticket.id,
        arrivals: chosen.filter(({ ticketId }) => ticketId !== ticket.id),
        merged: givers.filter(({ id, groupKey }) => groupKey !== null && !keepers.has(id)),
      },
    ]);
    const message = `Linked ${counted(wanted.size, 'finding')}.`;
    await reconsider(context, [ticket.id], {
      ...followFindings('findings were linked'),
      edits: () => [{ editType: 'FINDINGS', message }],
    });
    return ticketById(context, ticket.id);
  });
}
