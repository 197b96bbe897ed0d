import { Refusal } from '@/domain/errors';
import { VERDICTS, type CandidateState } from '@/domain/potential-node';
import { builder } from '../../graphql/builder';
import { pageType, pagingArgs, SortType } from '../../graphql/common';
import { JobResult, JobType } from '../../graphql/job';
import type { Job } from '../../queue/tables';
import { startExport } from './export-job';
import { CandidateFilterInput, filterArgs, filterOf, PotentialNodeType } from './graphql-types';
import { countCandidates, listCandidates } from './service';
import { NODE_ORDERS } from './store';
import { decideCandidates, decideMatching } from './verdict-service';

const OrderType = builder.enumType('PotentialNodeOrder', { values: NODE_ORDERS });
const VerdictType = builder.enumType('PotentialNodeVerdict', { values: VERDICTS });

const CountsType = builder.objectRef<Record<CandidateState, number>>('PotentialNodeCounts').implement({
  fields: (t) => ({
    pending: t.exposeInt('PENDING'),
    confirmed: t.exposeInt('CONFIRMED'),
    rejected: t.exposeInt('REJECTED'),
    pruned: t.exposeInt('PRUNED'),
  }),
});

const ChangeType = builder.objectRef<{ nodeIds: number[]; job?: Job }>('PotentialNodesChange').implement({
  fields: (t) => ({
    nodeIds: t.exposeIntList('nodeIds', {
      description: 'Those that changed. Empty when a job does the work.',
    }),
    job: t.expose('job', { type: JobType, nullable: true }),
  }),
});

builder.queryFields((t) => ({
  potentialNodes: t.field({
    type: pageType('PotentialNodePage', 'nodes', PotentialNodeType),
    args: {
      ...filterArgs,
      ...pagingArgs,
      orderBy: t.arg({ type: OrderType, description: 'Score by default.' }),
      sort: t.arg({ type: SortType, description: 'DESC by default.' }),
    },
    resolve: (_root, args, context) => listCandidates(context, filterOf(args), args),
  }),
  potentialNodeCounts: t.field({
    type: CountsType,
    args: { filter: t.arg({ type: CandidateFilterInput }) },
    resolve: (_root, { filter }, context) => countCandidates(context, filter ?? {}),
  }),
}));

builder.mutationFields((t) => ({
  updatePotentialNodes: t.field({
    type: ChangeType,
    description:
      'Gives candidates an owner. One of the class REJECTED rejects them, and null takes the owner away.',
    args: { nodeIds: t.arg.intList({ required: true }), ownerId: t.arg.int() },
    resolve: async (_root, { nodeIds, ownerId }, context) => ({
      nodeIds: await decideCandidates(context, nodeIds, { verdict: 'ASSIGN', ownerId }),
    }),
  }),
  decidePotentialNodes: t.field({
    type: ChangeType,
    args: {
      verdict: t.arg({ type: VerdictType, required: true }),
      nodeIds: t.arg.intList(),
      filter: t.arg({
        type: CandidateFilterInput,
        description: 'In place of nodeIds: all that match, as a job.',
      }),
      ownerId: t.arg.int({ description: 'For ASSIGN, and optional for CONFIRM.' }),
    },
    async resolve(_root, { nodeIds, filter, ...ruling }, context) {
      if (nodeIds && filter) throw new Refusal('Give either nodeIds or filter.');
      return filter
        ? { nodeIds: [], job: await decideMatching(context, filter, ruling) }
        : { nodeIds: await decideCandidates(context, nodeIds ?? [], ruling) };
    },
  }),
  exportPotentialNodes: t.field({
    type: JobResult,
    args: filterArgs,
    resolve: (_root, args, context) => startExport(context, filterOf(args)),
  }),
}));
