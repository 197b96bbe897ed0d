import { batchMany } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { pageType, pagingArgs, payloadType, RiskRatingType } from '../../graphql/common';
import { loadUser, UserType } from '../accounts/graphql-types';
import { listDecisions, reviewDecision } from './approval-service';
import { liveDecisions } from './decision-store';
import { loadTicket, TicketType } from './graphql-types';
import { DECISION_STATES, type Decision } from './tables';

const loadLive = batchMany(liveDecisions, (decision) => decision.ticketId);

const KindType = builder.enumType('DecisionKind', { values: ['EXCEPTION', 'FALSE_POSITIVE'] as const });
const StateType = builder.enumType('DecisionState', { values: DECISION_STATES });

const DecisionType = builder.objectRef<Decision>('Decision').implement({
  description: 'An entry in the register of exceptions and false positives.',
  fields: (t) => ({
    id: t.exposeInt('id'),
    kind: t.expose('kind', { type: KindType }),
    state: t.expose('state', { type: StateType }),
    reason: t.exposeString('reason'),
    riskRating: t.expose('risk', { type: RiskRatingType, nullable: true }),
    wholeTicket: t.exposeBoolean('wholeTicket'),
    vulnerabilityIds: t.exposeIntList('findingIds'),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    endTime: t.expose('endTime', { type: 'DateTime', nullable: true }),
    reviewTime: t.expose('reviewTime', { type: 'DateTime', nullable: true }),
    reviewNote: t.exposeString('reviewNote', { nullable: true }),
    requester: t.field({
      type: UserType,
      nullable: true,
      resolve: ({ requesterId }, _, context) => loadUser(context, requesterId),
    }),
    reviewer: t.field({
      type: UserType,
      nullable: true,
      resolve: ({ reviewerId }, _, context) => loadUser(context, reviewerId),
    }),
    ticket: t.field({
      type: TicketType,
      nullable: true,
      resolve: ({ ticketId }, _, context) => loadTicket(context, ticketId),
    }),
  }),
});

const DecisionPage = pageType('DecisionPage', 'decisions', DecisionType);
const DecisionResult = payloadType('DecisionResult', 'decision', DecisionType);

builder.objectField(TicketType, 'decisions', (t) =>
  t.field({
    type: [DecisionType],
    description: 'Those in force or waiting for approval.',
    resolve: ({ id }, _, context) => loadLive(context, id),
  }),
);

builder.queryField('decisions', (t) =>
  t.field({
    type: DecisionPage,
    description: 'The register: requests first, then what is in force by its end date.',
    args: {
      ...pagingArgs,
      kinds: t.arg({ type: [KindType] }),
      states: t.arg({ type: [StateType] }),
      searches: t.arg.stringList(),
    },
    resolve: (_root, filter, context) => listDecisions(context, filter),
  }),
);

builder.mutationField('reviewDecision', (t) =>
  t.field({
    type: DecisionResult,
    description: 'Approves or rejects a request. Its author can only withdraw it.',
    args: {
      decisionId: t.arg.int({ required: true }),
      approve: t.arg.boolean({ required: true }),
      note: t.arg.string({ description: 'Required to reject.' }),
    },
    resolve: (_root, { decisionId, approve, note }, context) =>
      reviewDecision(context, decisionId, approve, note),
  }),
);
