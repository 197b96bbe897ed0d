import { TICKET_ORDERS } from '@/domain/ticket-filter';
import { builder } from '../../graphql/builder';
import { MessageType, pageType, pagingArgs, RiskRatingType, SortType } from '../../graphql/common';
import { JobResult, JobType } from '../../graphql/job';
import { TagInputType } from '../assets/graphql-tags';
import { StatusType } from '../scans/finding-graphql';
import { bulkUpdateTickets, type BulkOutcome } from './bulk-service';
import { exportTickets } from './export-job';
import { ticketFilterArgs, TicketFilterType } from './filter-graphql';
import { PriorityType, TicketResult, TicketType } from './graphql-types';
import { linkVulnerabilities } from './link-service';
import { createTicket, deleteTicket, getTicket, listTickets, updateTicket } from './service';

export const TicketPage = pageType('TicketPage', 'tickets', TicketType);
const OrderType = builder.enumType('TicketOrder', {
  values: TICKET_ORDERS,
  description: '`urgency` is by priority, and then by due date.',
});

const TicketInput = builder.inputType('TicketInput', {
  description: 'Only what is given changes. Null clears the assignee or a date.',
  fields: (t) => ({
    title: t.string(),
    description: t.string(),
    previousTitle: t.string({
      description: 'What the edit started from. If the title has changed since, it is refused with CONFLICT.',
    }),
    previousDescription: t.string({ description: 'Like previousTitle.' }),
    priority: t.field({ type: PriorityType }),
    resetPriority: t.boolean({ description: 'Hands the priority back to the policy.' }),
    riskRating: t.field({ type: RiskRatingType, description: 'Only for a ticket with no findings.' }),
    status: t.field({
      type: StatusType,
      description: 'Any but FIXED_VERIFIED, which only a scan or a retest sets.',
    }),
    reason: t.string({ description: 'Required with EXCEPTION and FALSE_POSITIVE.' }),
    exceptionEndTime: t.field({ type: 'DateTime', description: "Defaults to the policy's days from now." }),
    assignedEmail: t.string({ description: 'Of a member of the organisation.' }),
    startTime: t.field({ type: 'DateTime' }),
    endTime: t.field({ type: 'DateTime' }),
    customDueDate: t.field({ type: 'DateTime' }),
    tags: t.field({ type: [TagInputType], description: 'Replaces them all. Missing tags are made.' }),
    addTags: t.field({ type: [TagInputType] }),
    removeTags: t.field({ type: [TagInputType] }),
  }),
});

const BulkResult = builder.objectRef<BulkOutcome>('BulkTicketResult').implement({
  fields: (t) => ({
    count: t.exposeInt('count', { description: 'The tickets chosen.' }),
    job: t.expose('job', {
      type: JobType,
      nullable: true,
      description: 'Past 100 tickets, it changes the rest.',
    }),
  }),
});

const keyArg = builder.args((t) => ({ ticketKey: t.string({ required: true }) }));
const listingArgs = builder.args((t) => ({
  filter: t.field({ type: TicketFilterType }),
  orderBy: t.field({ type: OrderType, description: 'By priority unless given, and then newest first.' }),
  sort: t.field({ type: SortType }),
}));

builder.queryFields((t) => ({
  ticket: t.field({
    type: TicketType,
    args: keyArg,
    resolve: (_root, { ticketKey }, context) => getTicket(context, ticketKey),
  }),
  tickets: t.field({
    type: TicketPage,
    description: 'Conditions may be given one by one, or together as `filter`.',
    args: { ...ticketFilterArgs, ...pagingArgs, ...listingArgs },
    resolve: (_root, { page, numberElements, orderBy, sort, filter, ...conditions }, context) =>
      listTickets(context, [conditions, filter ?? {}], { page, numberElements, orderBy, sort }),
  }),
}));

builder.mutationFields((t) => ({
  createTicket: t.field({
    type: TicketResult,
    args: {
      ticket: t.arg({ type: TicketInput, required: true }),
      assetId: t.arg.int(),
      attachments: t.arg({ type: ['Upload'] }),
    },
    resolve: (_root, request, context) => createTicket(context, request),
  }),
  updateTicket: t.field({
    type: TicketResult,
    args: { ...keyArg, ticket: t.arg({ type: TicketInput, required: true }) },
    resolve: (_root, { ticketKey, ticket }, context) => updateTicket(context, ticketKey, ticket),
  }),
  bulkUpdateTickets: t.field({
    type: BulkResult,
    description: 'Changes the tickets with these keys, or all that match the filter.',
    args: {
      ticketKeys: t.arg.stringList(),
      filter: t.arg({ type: TicketFilterType }),
      ticket: t.arg({ type: TicketInput, required: true }),
    },
    resolve: (_root, request, context) => bulkUpdateTickets(context, request),
  }),
  exportTickets: t.field({
    type: JobResult,
    description: 'The result of the job is a CSV file of all tickets that match.',
    args: listingArgs,
    resolve: (_root, request, context) => exportTickets(context, request),
  }),
  deleteTicket: t.field({
    type: MessageType,
    args: keyArg,
    async resolve(_root, { ticketKey }, context) {
      await deleteTicket(context, ticketKey);
      return { message: 'Ticket deleted.' };
    },
  }),
  linkVulnerabilities: t.field({
    type: TicketResult,
    description: 'Moves findings into a ticket that was made by hand.',
    args: { ...keyArg, vulnerabilityIds: t.arg.intList({ required: true }) },
    resolve: (_root, { ticketKey, vulnerabilityIds }, context) =>
      linkVulnerabilities(context, ticketKey, vulnerabilityIds),
  }),
}));
