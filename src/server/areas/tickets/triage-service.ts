import { Refusal } from '@/domain/errors';
import { describePlace } from '@/domain/place';
import type { RemediationPolicy } from '@/domain/remediation-policy';
import { compareRisk, isAtLeast, type RiskRating } from '@/domain/risk';
import { isDismissal, isOpen, statusOfFindings, type TicketStatus } from '@/domain/ticket';
import { can, requirePermission } from '../../access';
import { transact, type Context } from '../../context';
import { audit } from '../../audit';
import { getFinding, triageFindings, type Vulnerability } from '../scans/finding-service';
import type { Edit } from './activity-store';
import { readCvss } from './custom-cvss';
import { retireDecisions } from './decision-store';
import { approvalAsked, askForApproval, decide, describeTerms, termsOf, type Grounds } from './decisions';
import { fileFindings } from './filing';
import { findingsOfTickets, ticketsOfFindings } from './link-store';
import { lockPolicy } from './policy-store';
import { followFindings, reconsider } from './reconsider';
import { unticketedFindings } from './settle-store';
import { ticketById } from './store';
import type { Ticket } from './tables';

/** Only what is given changes. Null takes a custom rating or CVSS back. */
export interface TriageInput extends Grounds {
  customRiskRating?: RiskRating | null;
  /** A CVSS 3.1 vector, or a score from 0 to 10. */
  customCvss?: string | null;
  /** EXCEPTION or FALSE_POSITIVE dismisses the finding, and OPEN takes that back. */
  status?: TicketStatus | null;
}

/** Names a finding in its ticket's log. */
export function nameOf({ place, title }: Pick<Vulnerability, 'place' | 'title'>): string {
  return describePlace(place) || title;
}

/** Locked, in a transaction. */
export async function ticketOfFinding(context: Context, findingId: number): Promise<Ticket | undefined> {
  const [ticket] = await ticketsOfFindings(context, [findingId]);
  return ticket && ticketById(context, ticket.id);
}

async function rate(
  context: Context,
  { approvalRating }: RemediationPolicy,
  finding: Vulnerability,
  input: TriageInput,
): Promise<Edit[]> {
  const cvss = input.customCvss === undefined ? undefined : readCvss(input.customCvss);
  const { customRiskRating: customRisk = cvss?.rating ?? finding.customRisk } = input;
  const said: string[] = [];
  if (customRisk !== finding.customRisk) {
    const guarded = approvalRating && isAtLeast(finding.risk, approvalRating);
    if (guarded && customRisk && compareRisk(customRisk, finding.risk) > 0 && !can(context.access, 'ADMIN'))
      throw new Refusal(
        'Findings of this rating need approval to be dismissed, so only an admin can rate one lower.',
        'FORBIDDEN',
      );
    await triageFindings(context, [finding.id], { customRisk });
    said.push(customRisk ? `rated ${customRisk.toLowerCase()}` : 'custom rating removed');
  }
  if (cvss && (cvss.vector !== finding.customCvss || cvss.score !== finding.customCvssScore)) {
    await triageFindings(context, [finding.id], { customCvss: cvss.vector, customCvssScore: cvss.score });
    said.push(cvss.score === null ? 'custom CVSS removed' : `CVSS set to ${cvss.score.toFixed(1)}`);
  }
  return said.length > 0 ? [{ editType: 'TRIAGE', message: `${nameOf(finding)}: ${said.join(', ')}.` }] : [];
}

async function changeDismissal(
  context: Context,
  policy: RemediationPolicy,
  ticket: Ticket,
  finding: Vulnerability,
  input: TriageInput,
): Promise<Edit[]> {
  const { status } = input;
  if (status && isDismissal(status)) {
    const terms = termsOf(policy, status, input);
    const findings = (await findingsOfTickets(context, [ticket.id])).filter(
      ({ findingId }) => findingId === finding.id,
    );
    const decisions = await decide(context, policy, terms, [{ ticket, findings, wholeTicket: false }]);
    await askForApproval(context, decisions);
    const edit: Edit =
      decisions[0]?.state === 'PENDING'
        ? approvalAsked(terms)
        : { editType: 'TRIAGE', message: describeTerms(terms) };
    return [{ ...edit, message: `${nameOf(finding)}: ${edit.message}` }];
  }
  if (!status || !finding.dismissal) return [];
  await triageFindings(context, [finding.id]);
  await retireDecisions(context, [ticket.id], 'WITHDRAWN');
  return [{ editType: 'TRIAGE', message: `${nameOf(finding)}: no longer dismissed.` }];
}

/** The decision stays with the finding through later scans and builds. */
export function triageFinding(outer: Context, id: number, input: TriageInput): Promise<Vulnerability> {
  requirePermission(outer.access, 'WRITE');
  if (input.status && input.status !== 'OPEN' && !isDismissal(input.status))
    throw new Refusal(
      'A finding can be set to EXCEPTION, FALSE_POSITIVE or OPEN. Set other statuses on its ticket.',
    );
  return transact(outer, async (context) => {
    const policy = await lockPolicy(context);
    await ticketOfFinding(context, id);
    const finding = await getFinding(context, id);
    const edits = await rate(context, policy, finding, input);
    const unticketed = await unticketedFindings(context, [id]);
    await fileFindings(context, policy, unticketed, {
      editType: 'CREATED',
      message: 'Opened by triaging a finding.',
    });
    const ticket = await ticketOfFinding(context, id);
    if (ticket) {
      edits.push(...(await changeDismissal(context, policy, ticket, finding, input)));
      const restored = input.status === 'OPEN' && finding.dismissal !== null && finding.present;
      const returned = restored || unticketed.length > 0;
      await reconsider(context, [ticket.id], {
        ...followFindings('a finding was triaged'),
        status: ({ status }, standing) =>
          returned && standing.present > 0 && !isOpen(status) ? 'REOPEN' : statusOfFindings(status, standing),
        edits: () => edits,
      });
    } else if (input.status && input.status !== 'OPEN') {
      throw new Refusal('This finding has no ticket, so there is nothing to dismiss.');
    }
    await audit(context, 'finding.triage', { findingId: id, ...input });
    return getFinding(context, id);
  });
}
