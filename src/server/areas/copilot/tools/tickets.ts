import { z } from 'zod';
import { Refusal } from '@/domain/errors';
import type { PageContext } from '@/domain/page-context';
import { RISK_RATINGS } from '@/domain/risk';
import {
  isDismissal,
  OPEN_STATUSES,
  PRIORITIES,
  STATUS_LABELS,
  TICKET_STATUSES,
  ticketPath,
} from '@/domain/ticket';
import type { TicketFilter } from '@/domain/ticket-filter';
import type { Context } from '../../../context';
import { loadUser } from '../../accounts/graphql-types';
import { listFindings } from '../../scans/finding-service';
import { memberAt } from '../../tickets/field-change';
import { summaryOf } from '../../tickets/graphql-types';
import { getTicket, listTickets, updateTicket, type TicketInput } from '../../tickets/service';
import { deadlineOf } from '../../tickets/summary';
import type { Ticket } from '../../tickets/tables';
import { link, LIST_SIZE, listing, plain } from '../markdown';
import type { RecordLink } from '../tables';
import { anyOf, defineTool, SHOW, type Answer } from '../tool';
import { explainFinding } from './scans';

const TicketKey = z.object({ ticketKey: z.string().describe('Such as ACME-12') });
const A_TICKET = '(?:this(?: ticket)?|(?:ticket )?(?<key>[a-z\\d]+-\\d+))';

const ticketRecord = ({ key, title }: Ticket): RecordLink => ({
  label: `${key}, ${title}`,
  path: ticketPath(key),
});

function onTicket(
  { key }: Partial<Record<string, string>>,
  page: PageContext,
): { ticketKey: string } | undefined {
  const ticketKey = key ?? page.ticketKey;
  return ticketKey ? { ticketKey } : undefined;
}

async function change(context: Context, key: string, input: TicketInput): Promise<Answer> {
  const ticket = await updateTicket(context, key, input);
  const waits = input.status && ticket.status !== input.status ? ' The request waits for approval.' : '';
  return { text: `${link(ticketRecord(ticket))}: ${plain(await summaryOf(context, ticket))}${waits}` };
}

const listTicketsTool = defineTool({
  name: 'list_open_tickets',
  description: 'Lists open tickets, most urgent first: by priority, then by deadline.',
  permission: 'READ',
  input: z.object({
    overdue: z.boolean().optional(),
    assignedToMe: z.boolean().optional(),
    unassigned: z.boolean().optional(),
    priorities: z.array(z.enum(PRIORITIES)).optional(),
    riskRatings: z.array(z.enum(RISK_RATINGS)).optional(),
    target: z.string().optional().describe("Part of an asset's name"),
    search: z.string().optional().describe('Part of the title'),
  }),
  examples: ['What should we fix first?', 'Which tickets are overdue?', 'Show my tickets'],
  phrases: [
    {
      pattern: anyOf(
        '/tickets',
        `${SHOW}(?:open |urgent )?tickets`,
        '(?:what|which tickets?) (?:should|do|must) (?:we|i) (?:fix|work on)(?: first| next)?',
        'what to fix first',
      ),
      input: () => ({}),
    },
    {
      pattern: anyOf(
        '/overdue',
        `${SHOW}(?:overdue|late)(?: tickets)?`,
        '(?:which|what|are any|how many) tickets (?:are )?(?:overdue|late|out of slo)',
      ),
      input: () => ({ overdue: true }),
    },
    {
      pattern: anyOf(`${SHOW}my (?:open )?tickets`, `${SHOW}(?:tickets )?assigned to me`),
      input: () => ({ assignedToMe: true }),
    },
    {
      pattern: anyOf(`${SHOW}(?:open )?(?<risk>critical|high|medium|low)(?:[ -]risk)? (?:open )?tickets`),
      input: ({ risk }) => ({ riskRatings: RISK_RATINGS.filter((one) => one === risk?.toUpperCase()) }),
    },
    { pattern: anyOf(`${SHOW}unassigned tickets`), input: () => ({ unassigned: true }) },
    {
      pattern: anyOf(`${SHOW}(?:open )?tickets (?:of|for|on) this site`),
      input: (_parts, { host }) => (host ? { target: host } : undefined),
    },
    {
      pattern: anyOf(`${SHOW}(?:open )?tickets (?:of|for|on) (?<target>\\S+)`),
      input: ({ target }) => ({ target }),
    },
  ],
  async run(context, { overdue, search, ...rest }) {
    const filter: TicketFilter = {
      ...rest,
      statuses: [...OPEN_STATUSES],
      withinSlo: overdue ? false : undefined,
      searches: search ? [search] : [],
    };
    const page = await listTickets(context, [filter], { orderBy: 'urgency', numberElements: LIST_SIZE });
    const noun = `${rest.unassigned ? 'unassigned ' : ''}${overdue ? 'overdue' : 'open'} ticket`;
    const rated = rest.riskRatings?.length ? ` rated ${rest.riskRatings.join(' or ').toLowerCase()}` : '';
    const which = `${rated}${rest.assignedToMe ? ' assigned to you' : ''}${rest.target ? ` on ${plain(rest.target)}` : ''}`;
    return listing(page, { noun, which }, (ticket) => ({
      record: ticketRecord(ticket),
      detail: [ticket.priority, ticket.risk?.toLowerCase(), deadlineOf(ticket)?.toLowerCase()]
        .filter(Boolean)
        .join(', '),
    }));
  },
});

const explainTicket = defineTool({
  name: 'explain_ticket',
  description: 'Says how a ticket stands, what is wrong, why it matters and how to fix it.',
  permission: 'READ',
  input: TicketKey,
  examples: ['Explain this ticket'],
  phrases: [
    {
      pattern: anyOf(
        '/explain',
        `(?:/explain|explain|summari[sz]e|describe|show|what is|how (?:do|can|should) (?:i|we) fix|how to fix) ${A_TICKET}`,
      ),
      input: onTicket,
    },
  ],
  async run(context, { ticketKey }) {
    const ticket = await getTicket(context, ticketKey);
    const [worst] = (await listFindings(context, { ticketId: ticket.id }, { numberElements: 1 })).rows;
    const record = ticketRecord(ticket);
    const parts = [
      `${link(record)}. ${plain(await summaryOf(context, ticket))}`,
      worst ? explainFinding(worst) : plain(ticket.description),
    ];
    return { text: parts.filter(Boolean).join('\n\n'), records: [record] };
  },
});

async function addressOf(context: Context, assignee: string): Promise<string> {
  const member = /^me$/i.test(assignee)
    ? await loadUser(context, context.access.userId)
    : await memberAt(context, assignee);
  if (!member) throw new Refusal("Give a member's e-mail address.");
  return member.email;
}

const assignTicket = defineTool({
  name: 'assign_ticket',
  description: 'Proposes to assign a ticket to a member.',
  permission: 'WRITE',
  input: TicketKey.extend({ assignee: z.string().describe('An e-mail address, or "me"') }),
  examples: ['Assign this ticket to me'],
  phrases: [
    {
      pattern: anyOf(`/?assign ${A_TICKET} to (?<assignee>me|\\S+@\\S+)`),
      input({ assignee, key }, page) {
        const ticket = onTicket({ key }, page);
        return ticket && assignee ? { ...ticket, assignee } : undefined;
      },
    },
  ],
  propose: async (context, { ticketKey, assignee }) =>
    `Assign ${(await getTicket(context, ticketKey)).key} to ${await addressOf(context, assignee)}.`,
  run: async (context, { ticketKey, assignee }) =>
    change(context, ticketKey, { assignedEmail: await addressOf(context, assignee) }),
});

const SETTABLE = TICKET_STATUSES.filter((status) => status !== 'FIXED_VERIFIED');
const statusCalled = (label = ''): (typeof SETTABLE)[number] | undefined =>
  SETTABLE.find((status) => STATUS_LABELS[status].toLowerCase() === label.toLowerCase());

const setStatus = defineTool({
  name: 'set_ticket_status',
  description: "Proposes to set a ticket's status. EXCEPTION and FALSE_POSITIVE need a reason.",
  permission: 'WRITE',
  input: TicketKey.extend({ status: z.enum(SETTABLE), reason: z.string().optional() }),
  examples: ['Mark this ticket as fixed'],
  phrases: [
    {
      pattern: anyOf(
        `(?:mark|set) ${A_TICKET} (?:as |to )?(?:an? )?(?<label>open|fixed|closed|exception|false positive)(?:(?::| because) (?<reason>.+))?`,
      ),
      input({ key, label, reason }, page) {
        const [ticket, status] = [onTicket({ key }, page), statusCalled(label)];
        return ticket && status && { ...ticket, status, reason };
      },
    },
    {
      pattern: anyOf(`(?<verb>close|reopen) ${A_TICKET}`),
      input({ key, verb }, page) {
        const ticket = onTicket({ key }, page);
        return (
          ticket && {
            ...ticket,
            status: verb?.toLowerCase() === 'close' ? ('CLOSED' as const) : ('REOPEN' as const),
          }
        );
      },
    },
  ],
  async propose(context, { ticketKey, status, reason }) {
    const { key } = await getTicket(context, ticketKey);
    if (isDismissal(status) && !reason?.trim())
      throw new Refusal('That needs a reason. Add "because" and say why.');
    return `Set ${key} to ${STATUS_LABELS[status]}${reason ? `: ${reason}` : '.'}`;
  },
  run: (context, { ticketKey, ...input }) => change(context, ticketKey, input),
});

export const ticketTools = [listTicketsTool, explainTicket, assignTicket, setStatus];
