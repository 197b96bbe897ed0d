import { priorityOf } from '@/domain/remediation-policy';
import { THREAT_LEVEL_WORDS } from '@/domain/threat';
import { PRIORITIES } from '@/domain/ticket';
import type { Context } from '../../context';
import { batchMany, batchOne } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { payloadType, RiskRatingType } from '../../graphql/common';
import { loadUser, UserType } from '../accounts/graphql-types';
import { AssetType, loadAsset } from '../assets/graphql-types';
import { displayName } from '../assets/names';
import { findingArgs, StatusType, VulnerabilityPage, VulnerabilityType } from '../scans/finding-graphql';
import { listFindings } from '../scans/finding-service';
import { loadScan, ScanType } from '../scans/graphql-types';
import { changesByScans, type TicketChanges } from './activity-store';
import { assetsOfTickets, scansOfTicket, sourcesOfTickets, ticketsOfFindings } from './link-store';
import { readPolicy } from './policy-store';
import { standings } from './settle-store';
import { aliasesOfTickets, ticketsByIds } from './store';
import { isWithinSlo, summarise } from './summary';
import type { Ticket } from './tables';

const LATEST_SCANS = 20;

export const loadTicket = batchOne(ticketsByIds, (ticket) => ticket.id);
const loadAssetLinks = batchMany(assetsOfTickets, (link) => link.ticketId);
const loadSources = batchMany(sourcesOfTickets, (one) => one.ticketId);
const loadAliases = batchMany(aliasesOfTickets, (alias) => alias.ticketId);
const loadStanding = batchOne(
  (context, ids: number[]) => standings(context, ids),
  (standing) => standing.ticketId,
);
const loadTicketOfFinding = batchOne(ticketsOfFindings, (ticket) => ticket.findingId);
const loadChanges = batchOne(changesByScans, (changes) => changes.scanId);
const loadPolicy = batchOne(
  async (context) => [await readPolicy(context)],
  () => 'policy',
);

export const PriorityType = builder.enumType('Priority', { values: PRIORITIES });

async function explainPriority(context: Context, ticket: Ticket): Promise<string> {
  if (ticket.priorityEdited) return 'Chosen by a person.';
  const policy = await loadPolicy(context, 'policy');
  const { risk, onCriticalAsset, threatId, threatLevel } = ticket;
  if (policy && threatLevel && ticket.priority < priorityOf(policy, risk, onCriticalAsset))
    return `Raised by the policy, as ${threatId} is ${THREAT_LEVEL_WORDS[threatLevel]}.`;
  if (!ticket.risk || !policy) return 'The default for a ticket with no rating.';
  const base = priorityOf(policy, ticket.risk);
  const raised =
    ticket.onCriticalAsset && ticket.priority < base ? ', raised because the asset is critical' : '';
  return `The policy gives ${base} to a rating of ${ticket.risk.toLowerCase()}${raised}.`;
}

export async function summaryOf(context: Context, ticket: Ticket): Promise<string> {
  const [standing, assets, assignee] = await Promise.all([
    loadStanding(context, ticket.id),
    loadAssetLinks(context, ticket.id),
    loadUser(context, ticket.assigneeId),
  ]);
  return summarise(ticket, standing, assets.map(displayName), assignee?.email);
}

export const TicketType = builder.objectRef<Ticket>('Ticket').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    key: t.exposeString('key'),
    formerKeys: t.stringList({
      description: 'Of the tickets that were merged into this one. They still lead here.',
      resolve: async ({ id }, _, context) => (await loadAliases(context, id)).map(({ key }) => key),
    }),
    title: t.exposeString('title'),
    description: t.exposeString('description', { description: 'Markdown.' }),
    status: t.expose('status', { type: StatusType }),
    priority: t.expose('priority', { type: PriorityType }),
    priorityEdited: t.exposeBoolean('priorityEdited'),
    priorityReason: t.string({ resolve: (ticket, _, context) => explainPriority(context, ticket) }),
    riskRating: t.expose('risk', { type: RiskRatingType, nullable: true }),
    madeByHand: t.boolean({ resolve: ({ groupKey }) => groupKey === null }),
    assignedUser: t.field({
      type: UserType,
      nullable: true,
      resolve: ({ assigneeId }, _, context) => loadUser(context, assigneeId),
    }),
    assignedEmail: t.string({
      nullable: true,
      resolve: async ({ assigneeId }, _, context) => (await loadUser(context, assigneeId))?.email,
    }),
    reporter: t.field({
      type: UserType,
      nullable: true,
      description: 'Null when a scan opened it.',
      resolve: ({ reporterId }, _, context) => loadUser(context, reporterId),
    }),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    modifiedTime: t.expose('modifiedTime', { type: 'DateTime' }),
    openTime: t.expose('openTime', { type: 'DateTime', description: 'When the days to fix began to count.' }),
    closedTime: t.expose('closedTime', {
      type: 'DateTime',
      nullable: true,
      description: 'When it last left OPEN or REOPEN.',
    }),
    startTime: t.expose('startTime', { type: 'DateTime', nullable: true }),
    endTime: t.expose('endTime', { type: 'DateTime', nullable: true }),
    dueDate: t.expose('dueDate', {
      type: 'DateTime',
      nullable: true,
      description: "The custom due date, or else the patching policy's.",
    }),
    customDueDate: t.expose('customDueDate', { type: 'DateTime', nullable: true }),
    withinSlo: t.boolean({ resolve: isWithinSlo }),
    reopenCount: t.exposeInt('reopenCount'),
    openFindingCount: t.int({
      resolve: async ({ id }, _, context) => (await loadStanding(context, id))?.present ?? 0,
    }),
    sources: t.stringList({
      description: 'Of its findings: glacis, browser, manual, or the name of an imported tool.',
      resolve: async ({ id }, _, context) => (await loadSources(context, id)).map(({ source }) => source),
    }),
    textSummary: t.string({ resolve: (ticket, _, context) => summaryOf(context, ticket) }),
    assetCount: t.int({ resolve: async ({ id }, _, context) => (await loadAssetLinks(context, id)).length }),
    assets: t.field({
      type: [AssetType],
      args: { first: t.arg.int({ description: 'All by default.' }) },
      async resolve({ id }, { first }, context) {
        const links = (await loadAssetLinks(context, id)).slice(0, first ?? undefined);
        const assets = await Promise.all(links.map(({ assetId }) => loadAsset(context, assetId)));
        return assets.filter((asset) => asset !== undefined);
      },
    }),
    scans: t.field({
      type: [ScanType],
      description: `The latest ${LATEST_SCANS} that saw its findings, moved it, or were started to verify it.`,
      async resolve({ id }, _, context) {
        const ids = await scansOfTicket(context, id, LATEST_SCANS);
        const scans = await Promise.all(ids.map((scanId) => loadScan(context, scanId)));
        return scans.filter((scan) => scan !== undefined);
      },
    }),
    vulnerabilities: t.field({
      type: VulnerabilityPage,
      args: findingArgs,
      resolve: (ticket, filter, context) => listFindings(context, { ticketId: ticket.id }, filter),
    }),
  }),
});

export const TicketResult = payloadType('TicketResult', 'ticket', TicketType);

builder.objectField(VulnerabilityType, 'ticket', (t) =>
  t.field({
    type: TicketType,
    nullable: true,
    resolve: ({ id }, _, context) => loadTicketOfFinding(context, id),
  }),
);

const ChangesType = builder.objectRef<Omit<TicketChanges, 'scanId'>>('TicketChanges').implement({
  fields: (t) => ({
    opened: t.exposeInt('opened'),
    verified: t.exposeInt('verified'),
    reopened: t.exposeInt('reopened'),
  }),
});

builder.objectField(ScanType, 'ticketChanges', (t) =>
  t.field({
    type: ChangesType,
    resolve: async ({ id }, _, context) =>
      (await loadChanges(context, id)) ?? { opened: 0, verified: 0, reopened: 0 },
  }),
);
