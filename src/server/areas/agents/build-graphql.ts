import type { CaseResult } from '@/domain/agent';
import { agentKeyOf, buildsPath } from '@/domain/agent-store';
import type { Context } from '../../context';
import { builder } from '../../graphql/builder';
import { pageType, pagingArgs, payloadType } from '../../graphql/common';
import { JobStatusType } from '../../graphql/job';
import { loadUser, UserType } from '../accounts/graphql-types';
import { GitType, loadOwnAgent, SkippedType } from './graphql-types';
import { buildAgain, getBuild, listBuilds, publishAgent } from './publish-service';
import type { StoredBuild } from './tables';

const CaseType = builder.objectRef<CaseResult>('AgentCaseResult').implement({
  fields: (t) => ({
    path: t.exposeString('path'),
    name: t.exposeString('name'),
    passed: t.exposeBoolean('passed'),
    problems: t.exposeStringList('problems'),
  }),
});

async function keyOfBuild(context: Context, { agentId }: StoredBuild): Promise<string | undefined> {
  const agent = await loadOwnAgent(context, agentId);
  return agent && agentKeyOf(agent);
}

const BuildType = builder.objectRef<StoredBuild>('AgentBuild').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    status: t.expose('status', { type: JobStatusType }),
    agentKey: t.string({
      nullable: true,
      description: 'Null while no agent of its name is published.',
      resolve: (build, _, context) => keyOfBuild(context, build),
    }),
    path: t.string({
      description: 'Its page in the portal.',
      resolve: async (build, _, context) => buildsPath(await keyOfBuild(context, build), build.id),
    }),
    name: t.exposeString('name', { nullable: true }),
    version: t.exposeString('version', { nullable: true }),
    error: t.exposeString('error', { nullable: true }),
    log: t.exposeStringList('log'),
    cases: t.expose('cases', { type: [CaseType] }),
    skippedTemplates: t.expose('skipped', { type: [SkippedType] }),
    git: t.expose('git', { type: GitType, nullable: true }),
    commit: t.exposeString('commit', { nullable: true }),
    uploadName: t.exposeString('uploadName', { nullable: true }),
    user: t.field({
      type: UserType,
      nullable: true,
      resolve: ({ userId }, _, context) => loadUser(context, userId),
    }),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    endTime: t.expose('endTime', { type: 'DateTime', nullable: true }),
  }),
});

const BuildPage = pageType('AgentBuildPage', 'builds', BuildType);
const BuildResult = payloadType('AgentBuildResult', 'build', BuildType);

export const GitInput = builder.inputType('AgentGitInput', {
  fields: (t) => ({
    url: t.string({ required: true, description: 'An https address.' }),
    ref: t.string({ description: 'A branch, a tag or a whole commit id. The default branch if left out.' }),
    folder: t.string({ description: 'The one that holds agent.yaml.' }),
    token: t.string({
      description:
        'Or `user:token`. It is never shown again. Left out, a token stored for the same URL stays.',
    }),
  }),
});

builder.queryFields((t) => ({
  agentBuilds: t.field({
    type: BuildPage,
    args: {
      agentKey: t.arg.string({ description: "Without it, all of the organisation's." }),
      ...pagingArgs,
    },
    resolve: (_root, args, context) => listBuilds(context, args.agentKey, args),
  }),
  agentBuild: t.field({
    type: BuildType,
    args: { agentBuildId: t.arg.int({ required: true }) },
    resolve: (_root, { agentBuildId }, context) => getBuild(context, agentBuildId),
  }),
}));

builder.mutationFields((t) => ({
  publishAgent: t.field({
    type: BuildResult,
    description: 'Starts a build. If it succeeds, the name and version in agent.yaml are published.',
    args: {
      files: t.arg({
        type: ['Upload'],
        description: "One zip of the agent's folder, or up to 20 of its files.",
      }),
      paths: t.arg.stringList({ description: 'The path of each loose file, in place of its name.' }),
      git: t.arg({ type: GitInput }),
      agentKey: t.arg.string({ description: 'The build then fails unless it is of this agent.' }),
    },
    resolve: (_root, request, context) => publishAgent(context, request),
  }),
  rebuildAgent: t.field({
    type: BuildResult,
    description: "Fetches the agent's git repository anew, and builds it.",
    args: { agentKey: t.arg.string({ required: true }) },
    resolve: (_root, { agentKey }, context) => buildAgain(context, agentKey),
  }),
}));
