import { groupKeyOf, type RemediationPolicy } from '@/domain/remediation-policy';
import type { Context } from '../../context';
import { batchesOf } from '../../db/batches';
import { byTicket } from './by-ticket';
import { openTickets, type Opening } from './changes';
import { assetsOfTickets, findingsOfTickets } from './link-store';
import { copyTags } from './merge-store';
import { moveFindings } from './move';
import { lockPolicy } from './policy-store';
import { reconsider, SAME_STATUS } from './reconsider';
import { planRegrouping, type Home } from './regroup-plan';
import { ticketsOfGroups } from './settle-store';
import { patchTickets, ticketsByIds } from './store';
import type { Ticket } from './tables';

/** A split ticket starts as a copy, with the same clock. Its origin keeps the comments. */
function splitFrom(origin: Ticket, { groupKey, ownerId, arrivals }: Home): Opening {
  const { id, organisationId, key, searchText, dueDate, ...fields } = origin;
  const title = (origin.groupKey === null && arrivals[0]?.title) || origin.title;
  return {
    fields: { ...fields, title, groupKey, ownerId },
    edits: [
      { editType: 'GROUPING', message: `Split from ${key}, which has the earlier comments and history.` },
    ],
  };
}

async function openSplits(context: Context, policy: RemediationPolicy, homes: Home[]): Promise<void> {
  const splits = homes.flatMap((home) => (home.origin ? [{ home, origin: home.origin }] : []));
  for (const batch of batchesOf(splits)) {
    const opened = await openTickets(
      context,
      policy,
      batch.map(({ home, origin }) => splitFrom(origin, home)),
    );
    batch.forEach(({ home }, index) => (home.ticketId = opened[index]?.id));
    await copyTags(
      context,
      batch.flatMap(({ home, origin }) => (home.ticketId ? [{ from: origin.id, to: home.ticketId }] : [])),
    );
  }
}

/** Splits and merges the tickets until each holds one group of one owner, under the present policy. */
export async function regroup(context: Context, ticketIds: number[]): Promise<void> {
  const policy = await lockPolicy(context);
  const tickets = await ticketsByIds(context, ticketIds);
  const findings = await findingsOfTickets(context, ticketIds);
  const [findingsOf, assetsOf] = [byTicket(findings), byTicket(await assetsOfTickets(context, ticketIds))];
  const held = tickets.map((ticket) => {
    const assets = assetsOf.get(ticket.id) ?? [];
    const asset =
      assets.find(({ byHand }) => byHand) ??
      assets.find(({ ownerId }) => ownerId === ticket.ownerId) ??
      assets[0];
    return {
      ticket,
      findings: findingsOf.get(ticket.id) ?? [],
      ownerId: asset ? asset.ownerId : ticket.ownerId,
    };
  });
  const existing = await ticketsOfGroups(
    context,
    findings.map((finding) => groupKeyOf(policy.grouping, finding)),
  );
  const homes = planRegrouping(
    policy.grouping,
    held,
    new Map(existing.map(({ groupKey, id }) => [groupKey, id])),
  );

  const before = new Map(tickets.map((ticket) => [ticket.id, ticket]));
  const relabelled = [
    ...homes.flatMap(({ ticketId = 0, groupKey, ownerId }) => {
      const ticket = before.get(ticketId);
      return ticket && (ticket.groupKey !== groupKey || ticket.ownerId !== ownerId)
        ? [{ id: ticketId, change: { groupKey, ownerId } }]
        : [];
    }),
    ...held.flatMap(({ ticket, ownerId }) =>
      ticket.groupKey === null && ticket.ownerId !== ownerId ? [{ id: ticket.id, change: { ownerId } }] : [],
    ),
  ];
  // Group keys are unique, and two tickets may be about to swap theirs.
  const leaving = [...relabelled, ...homes.flatMap(({ merged }) => merged)];
  await patchTickets(
    context,
    leaving.map(({ id }) => ({ id, change: { groupKey: null } })),
  );
  await patchTickets(context, relabelled);
  await openSplits(context, policy, homes);
  await moveFindings(
    context,
    homes.flatMap(({ ticketId, arrivals, merged }) =>
      ticketId && arrivals.length > 0 ? [{ ticketId, arrivals, merged }] : [],
    ),
  );

  const passed = new Set(
    relabelled.filter(({ id, change }) => before.get(id)?.ownerId !== change.ownerId).map(({ id }) => id),
  );
  await reconsider(context, ticketIds, {
    ...SAME_STATUS,
    edits: ({ id }) =>
      passed.has(id) ? [{ editType: 'GROUPING', message: 'Followed its asset to another owner.' }] : [],
  });
}
