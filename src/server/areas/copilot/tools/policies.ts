import { z } from 'zod';
import { isAtLeast, RISK_RATINGS } from '@/domain/risk';
import { EXCEPTIONS_PATH } from '@/domain/ticket-links';
import { dayOf } from '@/domain/time-zone';
import { counted } from '@/domain/wording';
import { listDecisions } from '../../tickets/approval-service';
import { getPolicy } from '../../tickets/policy-service';
import { listTickets } from '../../tickets/service';
import { DECISION_STATES } from '../../tickets/tables';
import { grammar, subject, term } from '../grammar/reader';
import { RATING } from '../grammar/words';
import { facts, joined, link, listing, PAGE, paged } from '../markdown';
import { command, defineTool } from '../tool';
import { ticketRecord } from './records';

const POLICY = { label: 'The remediation policy', path: '/policies/patching' };

const describePolicy = defineTool({
  name: 'describe_policy',
  areas: ['tickets'],
  description: 'Gives the days to fix and the priority of each rating, and the rules for exceptions.',
  permission: 'READ',
  input: z.object({}),
  examples: ['How long do we have to fix a critical?'],
  phrases: [command({}, '/policy')],
  // The answer holds each rating.
  grammar: grammar(
    [
      subject('(?:(?:remediation|patching|priority|sl[oa]) )?polic(?:y|ies)|sl[oa]s?|days to fix'),
      subject('^how (?:long|many days|much time) do (?:we|i) (?:have|get) to (?:fix|patch|remediate)'),
      subject(`^what priority (?:do|does|is)(?=.* (?:get|given)$)|deadlines? (?=for (?:an? )?${RATING})for`),
      subject('^how long (?:do|does|can) (?:an )?exceptions? last'),
      term(
        `(?:for )?(?:an? )?${RATING}s?(?:[ -](?:risk|severity))?(?: (?:finding|ticket|issue|vulnerability|one)s?| vulnerabilities)?(?: get| given)?`,
      ),
    ],
    () => ({}),
  ),
  async run(context) {
    const policy = await getPolicy(context);
    const ratings = RISK_RATINGS.filter((rating) => isAtLeast(rating, 'HARDENING')).map((rating) => {
      const days = policy.daysToFix[rating];
      const deadline = days === undefined ? 'no deadline' : `${counted(days, 'day')} to fix`;
      return [
        `Rated ${rating.toLowerCase()}`,
        joined([deadline, policy.priorities[rating] ?? 'P3']),
      ] as const;
    });
    const approval = policy.approvalRating?.toLowerCase();
    const lines = facts({
      ...Object.fromEntries(ratings),
      'On critical assets': policy.raiseForCriticalAssets && 'the priority is raised',
      'Known to be exploited': policy.exploitedPriority && `at least ${policy.exploitedPriority}`,
      'Likely to be exploited':
        policy.likelyPriority &&
        `at least ${policy.likelyPriority}, from an EPSS score of ${policy.likelyEpss}`,
      'An exception lasts': `${counted(policy.exceptionDays, 'day')} by default`,
      'A second person approves dismissals': approval ? `from ${approval} up` : 'never',
    });
    return { text: `${link(POLICY)}:\n\n${lines}`, records: [POLICY] };
  },
});

const Dismissals = z.object({
  kind: z.enum(['EXCEPTION', 'FALSE_POSITIVE']).optional(),
  states: z.array(z.enum(DECISION_STATES)).optional().describe('Active and pending by default'),
  ...PAGE,
});

const listDismissals = defineTool({
  name: 'list_dismissals',
  areas: ['tickets'],
  description: 'Lists exceptions and false positives, and the requests for them that wait for approval.',
  permission: 'READ',
  input: Dismissals,
  examples: ['Which exceptions are waiting for approval?'],
  grammar: grammar<z.input<typeof Dismissals>>([
    subject('(?:risk )?exceptions?(?: requests?)?|accepted risks?', { kind: 'EXCEPTION' }),
    subject('approvals|(?:anything )?(?:(?:waiting|waits?) for|awaiting|pending|needs?) approval', {
      states: ['PENDING'],
    }),
    term('pending', { states: ['PENDING'] }),
    term('active|approved|granted', { states: ['ACTIVE'] }),
    term('expired', { states: ['EXPIRED'] }),
    term('rejected', { states: ['REJECTED'] }),
  ]),
  async run(context, { kind, states: asked, page }) {
    const states = asked?.length ? asked : (['ACTIVE', 'PENDING'] as const);
    const found = await listDecisions(context, {
      kinds: kind && [kind],
      states: [...states],
      ...paged(page),
    });
    const ticketIds = found.rows.map(({ ticketId }) => ticketId);
    const { rows: tickets } = await listTickets(context, [{ ticketIds }], paged());
    const noun = `${states.join(' or ')} ${kind?.replace('_', ' ') ?? 'dismissal'}`.toLowerCase();
    return listing(found, { noun }, ({ ticketId, kind, state, endTime, reason }) => {
      const ticket = tickets.find(({ id }) => id === ticketId);
      const what = `${state} ${kind.replace('_', ' ')}`.toLowerCase();
      return {
        record: ticket ? ticketRecord(ticket) : { label: 'Exceptions', path: EXCEPTIONS_PATH },
        detail: `${joined([what, endTime && `until ${dayOf(endTime)}`], ' ')}. ${reason}`,
      };
    });
  },
});

export const policyTools = [describePolicy, listDismissals];
