import { isOpen, type TicketStatus } from '@/domain/ticket';
import { counted } from '@/domain/wording';
import type { Context } from '../../context';
import { triageFindings } from '../scans/finding-service';
import type { Edit } from './activity-store';
import { linkFindings, pruneAssetLinks, type LinkedFinding } from './link-store';
import { mergeTickets, spreadDecisions } from './merge-store';
import { followFindings, reconsider } from './reconsider';
import { patchTickets, ticketsByIds, type TicketChange } from './store';
import type { Ticket } from './tables';

export interface Move {
  ticketId: number;
  arrivals: LinkedFinding[];
  /** The tickets that it takes in whole, since they have no findings left. */
  merged: Ticket[];
}

/** The status that asks for the most work comes first. */
const MOST_OPEN: TicketStatus[] = [
  'REOPEN',
  'OPEN',
  'FIXED',
  'CLOSED',
  'EXCEPTION',
  'FIXED_VERIFIED',
  'FALSE_POSITIVE',
];

function earliest(times: (Date | null)[]): Date | null {
  return times.reduce((first, time) => (time && (!first || time < first) ? time : first), null);
}

/** A move neither restarts a clock nor counts as a reopening, and what people chose survives it. */
function inheritance(heir: Ticket, givers: Ticket[], merged: Ticket[]): TicketChange {
  const all = [heir, ...givers];
  const whole = [heir, ...merged];
  const status = MOST_OPEN.find((one) => all.some((ticket) => ticket.status === one)) ?? heir.status;
  const { statusTime, statusUserId, closedTime } = all.find((ticket) => ticket.status === status) ?? heir;
  const chosen = whole.filter(({ priorityEdited }) => priorityEdited).map(({ priority }) => priority);
  const counting = isOpen(status) ? all.filter((ticket) => isOpen(ticket.status)) : all;
  return {
    status,
    statusTime,
    statusUserId,
    closedTime,
    description: whole.find(({ description }) => description)?.description ?? '',
    openTime: earliest(counting.map(({ openTime }) => openTime)) ?? heir.openTime,
    createdTime: earliest(whole.map(({ createdTime }) => createdTime)) ?? heir.createdTime,
    startTime: earliest(whole.map(({ startTime }) => startTime)),
    endTime: whole.reduce<Date | null>(
      (last, { endTime }) => (endTime && (!last || endTime > last) ? endTime : last),
      null,
    ),
    customDueDate: earliest(whole.map(({ customDueDate }) => customDueDate)),
    scanProfiles: [...new Set(all.flatMap(({ scanProfiles }) => scanProfiles))],
    reopenCount: Math.max(...whole.map(({ reopenCount }) => reopenCount)),
    assigneeId: whole.find(({ assigneeId }) => assigneeId !== null)?.assigneeId ?? null,
    priority: chosen.sort()[0] ?? heir.priority,
    priorityEdited: chosen.length > 0,
  };
}

function mergeNote(heir: Ticket, { key, title, description }: Ticket): Edit {
  const previousText = description === heir.description ? null : description;
  return {
    editType: 'GROUPING',
    message: `Took in ${key}, "${title}", with its comments and history.`,
    previousText,
  };
}

/** Moves findings between tickets, and brings every ticket involved up to date. Hold the policy's lock. */
export async function moveFindings(context: Context, moves: Move[]): Promise<void> {
  const links = moves.flatMap(({ ticketId, arrivals }) =>
    arrivals.map(({ findingId }) => ({ findingId, ticketId })),
  );
  if (links.length === 0) return;
  const giverIds = [...new Set(moves.flatMap(({ arrivals }) => arrivals.map(({ ticketId }) => ticketId)))];
  const involved = await ticketsByIds(context, [...giverIds, ...moves.map(({ ticketId }) => ticketId)]);
  const tickets = new Map(involved.map((ticket) => [ticket.id, ticket]));
  const notes = new Map(involved.map((ticket): [number, Edit[]] => [ticket.id, []]));
  const patches = moves.flatMap(({ ticketId, arrivals, merged }) => {
    const heir = tickets.get(ticketId);
    if (!heir || arrivals.length === 0) return [];
    const givers = [...new Set(arrivals.map((one) => one.ticketId))].flatMap((id) => tickets.get(id) ?? []);
    for (const giver of givers) {
      if (merged.some(({ id }) => id === giver.id)) notes.get(ticketId)?.push(mergeNote(heir, giver));
      else {
        const findings = counted(arrivals.filter((one) => one.ticketId === giver.id).length, 'finding');
        notes.get(ticketId)?.push({ editType: 'FINDINGS', message: `Took ${findings} from ${giver.key}.` });
        notes.get(giver.id)?.push({ editType: 'FINDINGS', message: `Passed ${findings} to ${heir.key}.` });
      }
    }
    return [{ id: ticketId, change: inheritance(heir, givers, merged) }];
  });

  await linkFindings(context, links);
  for (const { id, findingIds } of await spreadDecisions(context, giverIds))
    await triageFindings(context, findingIds, { decisionId: id });
  await mergeTickets(
    context,
    moves.flatMap(({ ticketId, merged }) => merged.map(({ id }) => ({ from: id, to: ticketId }))),
  );
  await patchTickets(context, patches);
  const ids = [...tickets.keys()];
  await pruneAssetLinks(context, ids);
  await reconsider(context, ids, {
    ...followFindings('its findings were regrouped'),
    edits: ({ id }) => notes.get(id) ?? [],
  });
}
