import { groupKeyOf, type Grouping } from '@/domain/remediation-policy';
import type { LinkedFinding } from './link-store';
import type { Ticket } from './tables';

/** Where findings go: to a ticket that exists, or to a new one split from `origin`. */
export interface Home {
  ticketId?: number;
  origin?: Ticket;
  groupKey: string;
  ownerId: number | null;
  arrivals: LinkedFinding[];
  /** The tickets that it takes in whole. */
  merged: Ticket[];
}

export interface Held {
  ticket: Ticket;
  findings: LinkedFinding[];
  /** For a ticket made by hand, the owner of its asset. */
  ownerId: number | null;
}

/**
 * Decides where the findings of some tickets belong. `existing` names the ticket of each group key that has one.
 * A ticket keeps one of its groups if it can, and is merged into another only when all its findings have left.
 */
export function planRegrouping(
  grouping: Grouping,
  held: Held[],
  existing: Map<string | null, number>,
): Home[] {
  const homes = new Map<string, Home>();
  const vacated = new Set<string | null>();
  for (const { ticket, findings, ownerId } of held) {
    const byHand = ticket.groupKey === null;
    const keyOf = (finding: LinkedFinding): string => groupKeyOf(grouping, finding);
    const own = ticket.groupKey !== null && homes.get(ticket.groupKey)?.ticketId === ticket.id;
    let stays =
      byHand || own || findings.length === 0 || findings.some((one) => keyOf(one) === ticket.groupKey);
    let heir: Home | undefined;
    if (!stays) vacated.add(ticket.groupKey);
    for (const finding of findings) {
      if (byHand && finding.ownerId === ownerId) continue;
      const groupKey = keyOf(finding);
      let home = homes.get(groupKey);
      if (!home) {
        const holder = vacated.has(groupKey) ? undefined : existing.get(groupKey);
        const place = holder ? { ticketId: holder } : stays ? { origin: ticket } : { ticketId: ticket.id };
        stays ||= !holder;
        home = { ...place, groupKey, ownerId: finding.ownerId, arrivals: [], merged: [] };
        homes.set(groupKey, home);
      }
      if (home.ticketId !== ticket.id) home.arrivals.push(finding);
      heir ??= home;
    }
    if (!stays) heir?.merged.push(ticket);
  }
  return [...homes.values()];
}
