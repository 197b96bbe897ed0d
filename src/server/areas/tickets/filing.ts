import { findCheck } from '@/checks/catalogue';
import { groupKeyOf, type RemediationPolicy } from '@/domain/remediation-policy';
import { compareRisk } from '@/domain/risk';
import type { Context } from '../../context';
import type { Edit } from './activity-store';
import { openTickets, type Opening } from './changes';
import { linkFindings } from './link-store';
import { ticketsOfGroups, type Unticketed } from './settle-store';

/** Puts each finding in the ticket of its group, which it opens with the given log entry if there is none. */
export async function fileFindings(
  context: Context,
  policy: RemediationPolicy,
  findings: Unticketed[],
  created: Edit,
  scanProfiles: string[] = [],
): Promise<void> {
  if (findings.length === 0) return;
  const keyOf = (finding: Unticketed): string => groupKeyOf(policy.grouping, finding);
  const existing = await ticketsOfGroups(context, findings.map(keyOf));
  const taken = new Set(existing.map(({ groupKey }) => groupKey));
  const openings: Opening[] = [];
  for (const finding of findings.toSorted((a, b) => compareRisk(a.risk, b.risk))) {
    const groupKey = keyOf(finding);
    if (taken.has(groupKey)) continue;
    taken.add(groupKey);
    const { ownerId, title, risk, onCriticalAsset, checkId } = finding;
    const description = findCheck(checkId)?.summary ?? '';
    openings.push({
      fields: { groupKey, ownerId, title, description, risk, onCriticalAsset, scanProfiles },
      edits: [created],
    });
  }
  const tickets = [...existing, ...(await openTickets(context, policy, openings))];
  const ticketIds = new Map(tickets.map(({ groupKey, id }) => [groupKey, id]));
  const links = findings.flatMap((finding) => {
    const ticketId = ticketIds.get(keyOf(finding));
    return ticketId ? [{ findingId: finding.id, ticketId }] : [];
  });
  await linkFindings(context, links);
}
