import { affectedPath, MAX_ACTED_ON, TICKET_GROUPINGS, VERDICTS, type Question } from '@/domain/affected';
import { builder } from '../../graphql/builder';
import { PageInfoType, pagingArgs, RiskRatingType } from '../../graphql/common';
import { JobResult, JobType } from '../../graphql/job';
import { AssetKindType } from '../assets/graphql-types';
import { loadScan, ScanType } from '../scans/graphql-types';
import { loadTicket, TicketType } from '../tickets/graphql-types';
import type { Acted } from './action-request';
import { exportAnswer } from './export-job';
import type { Suggestion } from './product-question';
import { rescanAnswer } from './rescan-job';
import {
  answerQuestion,
  listSuggestions,
  productRowsOf,
  type Answer,
  type AnswerRow,
  type ProductRow,
} from './service';
import { openTicketsForAnswer } from './ticket-job';

const MAX_PRODUCTS = 50;

const VerdictType = builder.enumType('AffectedVerdict', { values: VERDICTS });
const GroupingType = builder.enumType('AffectedTicketGrouping', { values: TICKET_GROUPINGS });

const QuestionInput = builder.inputType('AffectedQuestion', {
  description: 'Either an id, or a product with a range.',
  fields: (t) => ({
    id: t.string({ description: 'A CVE id, or an alias such as a GHSA id.' }),
    product: t.string({ description: 'A name, Maven coordinates or a package URL.' }),
    range: t.string({ description: 'Such as "< 2.4.51", "2.0 - 2.14.1", ">=1.2, <1.4" or "all".' }),
  }),
});

const RowType = builder.objectRef<AnswerRow>('AffectedRow').implement({
  description: 'The answer for a host, for a live build of an app, or for an app that has none.',
  fields: (t) => ({
    verdict: t.expose('verdict', { type: VerdictType }),
    reason: t.exposeString('reason'),
    assetId: t.exposeInt('assetId'),
    assetName: t.exposeString('name'),
    kind: t.expose('kind', { type: AssetKindType }),
    zone: t.exposeString('zone'),
    buildId: t.exposeInt('buildId', { nullable: true }),
    build: t.exposeString('build', { nullable: true, description: 'Its version.' }),
    ownerId: t.exposeInt('ownerId', { nullable: true }),
    ownerName: t.exposeString('ownerName', { nullable: true }),
    software: t.exposeString('software', { nullable: true, description: 'What was seen, with its version.' }),
    evidence: t.exposeString('evidence', { nullable: true }),
    seenTime: t.expose('seenTime', {
      type: 'DateTime',
      nullable: true,
      description: 'When the evidence was last seen or, with none, when a scan last looked.',
    }),
    ticket: t.field({
      type: TicketType,
      nullable: true,
      description: 'Opened for this question.',
      resolve: ({ ticketId }, _, context) => loadTicket(context, ticketId),
    }),
    rescan: t.field({
      type: ScanType,
      nullable: true,
      description: 'The latest for this question.',
      resolve: ({ rescanId }, _, context) => loadScan(context, rescanId),
    }),
    isRescanWaiting: t.exposeBoolean('isRescanWaiting'),
    rescanProblem: t.exposeString('rescanProblem', {
      nullable: true,
      description: 'Why it was not rescanned.',
    }),
  }),
});

const ProductType = builder.objectRef<ProductRow>('AffectedProduct').implement({
  fields: (t) => ({
    name: t.exposeString('name'),
    packageId: t.exposeString('packageId'),
    versions: t.exposeString('versions', { description: 'The affected ones. Empty if none could be read.' }),
    source: t.exposeString('source'),
    isRecognised: t.exposeBoolean('isRecognised', { description: 'Whether scans can see it.' }),
  }),
});

const AnswerType = builder.objectRef<Answer & { question: Question }>('AffectedAnswer').implement({
  fields: (t) => ({
    label: t.string({
      description: 'The id, or the product and range as they were read.',
      resolve: ({ inquiry }) => inquiry.label,
    }),
    aliases: t.stringList({ resolve: ({ inquiry }) => inquiry.aliases }),
    title: t.string({ resolve: ({ inquiry }) => inquiry.title }),
    summary: t.string({ resolve: ({ inquiry }) => inquiry.summary }),
    riskRating: t.field({ type: RiskRatingType, nullable: true, resolve: ({ inquiry }) => inquiry.risk }),
    url: t.string({
      resolve: ({ question }, _, { platform }) => platform.publicUrl + affectedPath(question),
    }),
    gap: t.string({
      nullable: true,
      description: 'Why no product is known, if none is.',
      resolve: ({ inquiry }) => inquiry.gap,
    }),
    notes: t.stringList({ resolve: ({ inquiry }) => inquiry.notes }),
    mentionedProducts: t.stringList({
      description: 'Where no range is known: products to ask about with one.',
      resolve: ({ inquiry }) => inquiry.mentioned,
    }),
    products: t.field({
      type: [ProductType],
      description: `The first ${MAX_PRODUCTS}, those that scans recognise first.`,
      resolve: ({ inquiry }) => productRowsOf(inquiry).slice(0, MAX_PRODUCTS),
    }),
    affectedCount: t.int({ resolve: ({ counts }) => counts.AFFECTED }),
    cannotTellCount: t.int({ resolve: ({ counts }) => counts.CANNOT_TELL }),
    notAffectedCount: t.int({ resolve: ({ counts }) => counts.NOT_AFFECTED }),
    pageInfo: t.field({ type: PageInfoType, resolve: ({ page }) => page.pageInfo }),
    rows: t.field({ type: [RowType], resolve: ({ page }) => page.rows }),
  }),
});

const SuggestionType = builder.objectRef<Suggestion>('ProductSuggestion').implement({
  fields: (t) => ({
    name: t.exposeString('name'),
    packageId: t.exposeString('packageId'),
    isSeen: t.exposeBoolean('isSeen', { description: "On one of the caller's assets." }),
  }),
});

const ActedType = builder.objectRef<Acted>('AffectedActionResult').implement({
  fields: (t) => ({
    count: t.exposeInt('count', {
      description: 'How many were taken on. Those that an earlier request covers are not.',
    }),
    job: t.expose('job', { type: JobType, nullable: true, description: 'Null if there is nothing to do.' }),
  }),
});

const scopeArgs = builder.args((t) => ({
  question: t.field({ type: QuestionInput, required: true }),
  verdicts: t.field({ type: [VerdictType] }),
  search: t.string({ description: "Part of an asset's name." }),
}));

const ACTS_ON = `It takes the affected unless other verdicts are given, up to ${MAX_ACTED_ON}.`;

builder.queryFields((t) => ({
  areWeAffected: t.field({
    type: AnswerType,
    description: 'Answers for each asset and live build from what scans have stored, the affected first.',
    args: { ...scopeArgs, ...pagingArgs },
    resolve: async (_root, { question, ...scope }, context) => ({
      ...(await answerQuestion(context, question, scope)),
      question,
    }),
  }),
  productSuggestions: t.field({
    type: [SuggestionType],
    args: { text: t.arg.string() },
    resolve: (_root, { text }, context) => listSuggestions(context, text ?? ''),
  }),
}));

builder.mutationFields((t) => ({
  exportAffected: t.field({
    type: JobResult,
    description: 'The job gives a CSV file.',
    args: scopeArgs,
    resolve: (_root, request, context) => exportAnswer(context, request),
  }),
  rescanAffected: t.field({
    type: ActedType,
    description: `Calling this is the caller's statement of authority over the assets. ${ACTS_ON}`,
    args: scopeArgs,
    resolve: (_root, request, context) => rescanAnswer(context, request),
  }),
  openAffectedTickets: t.field({
    type: ActedType,
    description: `Leaves out an asset that has a ticket for the question. ${ACTS_ON}`,
    args: { ...scopeArgs, per: t.arg({ type: GroupingType, required: true }) },
    resolve: (_root, request, context) => openTicketsForAnswer(context, request),
  }),
}));
