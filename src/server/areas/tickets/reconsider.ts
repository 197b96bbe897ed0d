import { priorityOf, withThreat, type RemediationPolicy } from '@/domain/remediation-policy';
import { THREAT_LEVEL_WORDS } from '@/domain/threat';
import { STATUS_LABELS, statusOfFindings, type TicketStatus } from '@/domain/ticket';
import type { Context } from '../../context';
import type { Edit } from './activity-store';
import { revisionOf, saveRevisions, type Revision } from './changes';
import { readPolicy } from './policy-store';
import { standings, type Standing } from './settle-store';
import { ticketsByIds, type TicketChange } from './store';
import type { Ticket } from './tables';

/** What happened to the findings of some tickets, and so how their statuses follow. */
export interface Occasion {
  scanId?: number;
  status(ticket: Ticket, standing: Standing): TicketStatus;
  explain(status: TicketStatus): string;
  /** What else goes in the ticket's log, before any change of status. */
  edits?(ticket: Ticket): Edit[];
  /** What else changes. */
  change?(ticket: Ticket): TicketChange;
}

/** `because` ends a sentence: "its findings were regrouped". */
export function followFindings(because: string): Occasion {
  return {
    status: (ticket, standing) => statusOfFindings(ticket.status, standing),
    explain: (status) => `${STATUS_LABELS[status]}: ${because}.`,
  };
}

export const SAME_STATUS: Occasion = { status: ({ status }) => status, explain: () => '' };

/** Brings the priority in line with the policy, unless a person has chosen it. */
export function applyPriorityPolicy({ ticket, change, edits }: Revision, policy: RemediationPolicy): void {
  const { risk, onCriticalAsset, priorityEdited, threatId, threatLevel } = { ...ticket, ...change };
  const usual = priorityOf(policy, risk, onCriticalAsset);
  const priority = withThreat(policy, usual, threatLevel);
  if (priorityEdited || priority === ticket.priority) return;
  change.priority = priority;
  const why =
    threatLevel && priority !== usual ? `, as ${threatId} is ${THREAT_LEVEL_WORDS[threatLevel]}` : '';
  const message = `Priority changed from ${ticket.priority} to ${priority} by the priority policy${why}.`;
  edits.push({ editType: 'PRIORITY', value: priority, message });
}

function revise(ticket: Ticket, standing: Standing, occasion: Occasion, policy: RemediationPolicy): Revision {
  const revision = revisionOf(ticket, ...(occasion.edits?.(ticket) ?? []));
  const { change, edits } = revision;
  Object.assign(change, occasion.change?.(ticket));
  const { scanId } = occasion;
  const status = occasion.status(ticket, standing);
  if (status !== ticket.status) {
    change.status = status;
    edits.push({ editType: 'STATUS', value: status, message: occasion.explain(status), scanId });
  }
  const { risk, onCriticalAsset } = standing;
  if (risk && risk !== ticket.risk) {
    change.risk = risk;
    const message = `The worst open finding is now rated ${risk.toLowerCase()}.`;
    edits.push({ editType: 'RISK', value: risk, message, scanId });
  }
  if (risk && onCriticalAsset !== ticket.onCriticalAsset) change.onCriticalAsset = onCriticalAsset;
  applyPriorityPolicy(revision, policy);
  return revision;
}

/** Works out each ticket's status, rating, priority and due date again, from its findings and the policy. */
export async function reconsider(context: Context, ticketIds: number[], occasion: Occasion): Promise<void> {
  if (ticketIds.length === 0) return;
  const tickets = new Map((await ticketsByIds(context, ticketIds)).map((ticket) => [ticket.id, ticket]));
  const policy = await readPolicy(context);
  const revisions = (await standings(context, ticketIds, occasion.scanId)).flatMap((standing) => {
    const ticket = tickets.get(standing.ticketId);
    return ticket ? [revise(ticket, standing, occasion, policy)] : [];
  });
  await saveRevisions(context, revisions);
}
