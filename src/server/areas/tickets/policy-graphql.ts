import { GROUPINGS, priorityOf, TICKET_RATINGS, type RemediationPolicy } from '@/domain/remediation-policy';
import type { RiskRating } from '@/domain/risk';
import type { Priority } from '@/domain/ticket';
import { builder } from '../../graphql/builder';
import { RiskRatingType } from '../../graphql/common';
import { JobResult, JobType } from '../../graphql/job';
import type { Job } from '../../queue/tables';
import { PriorityType } from './graphql-types';
import { getPolicy, updateGrouping, updatePolicy } from './policy-service';

const GroupingType = builder.enumType('TicketGrouping', { values: GROUPINGS });

const RatingType = builder
  .objectRef<{ riskRating: RiskRating; daysToFix?: number; priority: Priority }>('RatingPolicy')
  .implement({
    fields: (t) => ({
      riskRating: t.expose('riskRating', { type: RiskRatingType }),
      daysToFix: t.exposeInt('daysToFix', { nullable: true, description: 'Null means no deadline.' }),
      priority: t.expose('priority', { type: PriorityType }),
    }),
  });

const PolicyType = builder.objectRef<RemediationPolicy>('RemediationPolicy').implement({
  fields: (t) => ({
    ratings: t.field({
      type: [RatingType],
      resolve: (policy) =>
        TICKET_RATINGS.map((riskRating) => ({
          riskRating,
          daysToFix: policy.daysToFix[riskRating],
          priority: priorityOf(policy, riskRating),
        })),
    }),
    warningDays: t.exposeInt('warningDays'),
    restartOnReopen: t.exposeBoolean('restartOnReopen'),
    raiseForCriticalAssets: t.exposeBoolean('raiseForCriticalAssets'),
    exploitedPriority: t.expose('exploitedPriority', {
      type: PriorityType,
      nullable: true,
      description: 'The least priority of a ticket whose flaw KEV lists.',
    }),
    likelyPriority: t.expose('likelyPriority', {
      type: PriorityType,
      nullable: true,
      description: 'The least priority of a ticket whose flaw has an EPSS score of `likelyEpss` or more.',
    }),
    likelyEpss: t.exposeFloat('likelyEpss'),
    approvalRating: t.expose('approvalRating', {
      type: RiskRatingType,
      nullable: true,
      description: 'Dismissing a finding of this rating or worse needs a second person.',
    }),
    exceptionDays: t.exposeInt('exceptionDays'),
  }),
});

const RatingInput = builder.inputType('RatingPolicyInput', {
  fields: (t) => ({
    riskRating: t.field({ type: RiskRatingType, required: true }),
    daysToFix: t.int({ description: 'Null removes the deadline.' }),
    priority: t.field({ type: PriorityType }),
  }),
});

const PolicyInput = builder.inputType('RemediationPolicyInput', {
  description: 'Only what is given changes.',
  fields: (t) => ({
    ratings: t.field({ type: [RatingInput] }),
    warningDays: t.int(),
    restartOnReopen: t.boolean(),
    raiseForCriticalAssets: t.boolean(),
    exploitedPriority: t.field({ type: PriorityType, description: 'Null raises nothing.' }),
    likelyPriority: t.field({ type: PriorityType, description: 'Null raises nothing.' }),
    likelyEpss: t.float({ description: 'Above 0, and at most 1.' }),
    approvalRating: t.field({ type: RiskRatingType, description: 'Null switches approval off.' }),
    exceptionDays: t.int(),
  }),
});

const PolicyResult = builder.objectRef<{ job: Job | null }>('RemediationPolicyResult').implement({
  fields: (t) => ({
    policy: t.field({ type: PolicyType, resolve: (_result, _, context) => getPolicy(context) }),
    job: t.expose('job', { type: JobType, nullable: true, description: 'Updates the open tickets.' }),
  }),
});

const AggregationType = builder.objectRef<RemediationPolicy>('AggregationConfig').implement({
  fields: (t) => ({ grouping: t.expose('grouping', { type: GroupingType }) }),
});

builder.queryFields((t) => ({
  remediationPolicy: t.field({ type: PolicyType, resolve: (_root, _, context) => getPolicy(context) }),
  aggregationConfig: t.field({ type: AggregationType, resolve: (_root, _, context) => getPolicy(context) }),
}));

builder.mutationFields((t) => ({
  updateRemediationPolicy: t.field({
    type: PolicyResult,
    args: { policy: t.arg({ type: PolicyInput, required: true }) },
    resolve: async (_root, { policy }, context) => ({ job: await updatePolicy(context, policy) }),
  }),
  updateAggregationConfig: t.field({
    type: JobResult,
    description:
      'The job regroups existing tickets. No comment is lost, and old keys lead to the new tickets.',
    args: { grouping: t.arg({ type: GroupingType, required: true }) },
    resolve: (_root, { grouping }, context) => updateGrouping(context, grouping),
  }),
}));
