import {
  AGENT_TARGETS,
  agentCheckId,
  ARGUMENT_TYPES,
  type AgentArgument,
  type AgentCheck,
  type SkippedTemplate,
} from '@/domain/agent';
import { shortKey, type GitSource } from '@/domain/agent-store';
import type { Context } from '../../context';
import { pageOf } from '../../db/paging';
import { batchOne } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { pageType, pagingArgs, RiskRatingType } from '../../graphql/common';
import { ownAgents } from './agent-store';
import { isPack, keyOf, outlineOf, type StoreEntry } from './shelf-service';
import { partOf, versionsOf, type Shelved, type VersionLine } from './shelf-store';
import type { StoredArgument } from './tables';
import { problemOf } from './use-service';

export const loadOwnAgent = batchOne(ownAgents, ({ id }) => id);

export const TargetType = builder.enumType('AgentTarget', { values: AGENT_TARGETS });

const CheckType = builder.objectRef<AgentCheck & { knowledgeBaseId: string }>('AgentCheck').implement({
  fields: (t) => ({
    id: t.exposeString('id'),
    knowledgeBaseId: t.exposeString('knowledgeBaseId', {
      description: 'What its findings and coverage are filed under.',
    }),
    title: t.exposeString('title'),
    riskRating: t.expose('risk', { type: RiskRatingType }),
    cwe: t.exposeIntList('cwe'),
    cvssV3Vector: t.exposeString('cvss', { nullable: true }),
    description: t.exposeString('description'),
    recommendation: t.exposeString('recommendation'),
  }),
});
const CheckPage = pageType('AgentCheckPage', 'checks', CheckType);

const ValueType = builder.enumType('AgentArgumentType', { values: ARGUMENT_TYPES });

const ArgumentType = builder.objectRef<AgentArgument>('AgentArgument').implement({
  fields: (t) => ({
    name: t.exposeString('name'),
    type: t.expose('type', { type: ValueType }),
    description: t.exposeString('description'),
    defaultValue: t.string({
      nullable: true,
      description: 'Without one, the argument is required.',
      resolve: (argument) => argument.default?.toString(),
    }),
  }),
});

const ArgumentValueType = builder.objectRef<StoredArgument>('AgentArgumentValue').implement({
  fields: (t) => ({
    name: t.exposeString('name'),
    isSecret: t.exposeBoolean('isSecret'),
    value: t.string({
      nullable: true,
      description: 'Null for a secret.',
      resolve: ({ value, isSecret }) => (isSecret ? null : value),
    }),
  }),
});

const UseType = builder.objectRef<Shelved>('AgentUse').implement({
  description: 'How this organisation runs an agent.',
  fields: (t) => ({
    version: t.string({ resolve: ({ chosenVersion, latestVersion }) => chosenVersion ?? latestVersion }),
    followsLatest: t.boolean({ resolve: ({ chosenVersion }) => chosenVersion === null }),
    arguments: t.field({ type: [ArgumentValueType], resolve: (agent) => agent.arguments ?? [] }),
    problem: t.string({
      nullable: true,
      description: 'Why the version shown cannot run with these arguments.',
      resolve: (agent, _, context) => problemOf(context, agent),
    }),
  }),
});

const VersionType = builder.objectRef<VersionLine>('AgentVersion').implement({
  fields: (t) => ({
    version: t.exposeString('version'),
    checkCount: t.exposeInt('checkCount'),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
  }),
});

export const SkippedType = builder.objectRef<SkippedTemplate>('SkippedTemplate').implement({
  description: 'A template that cannot run.',
  fields: (t) => ({ path: t.exposeString('path'), reason: t.exposeString('reason') }),
});

export const GitType = builder.objectRef<GitSource>('AgentGitSource').implement({
  fields: (t) => ({
    url: t.exposeString('url'),
    ref: t.exposeString('ref', { description: 'Empty for the default branch.' }),
    folder: t.exposeString('folder'),
  }),
});

/** Resolves to undefined for a built-in pack. */
function published<Result>(
  resolve: (agent: Shelved, context: Context) => Result,
): (entry: StoreEntry, args: object, context: Context) => Result | undefined {
  return (entry, _, context) => (isPack(entry) ? undefined : resolve(entry, context));
}

export const EntryType = builder.objectRef<StoreEntry>('StoreAgent').implement({
  description: 'An agent in one of its versions, or a pack of built-in checks.',
  fields: (t) => ({
    key: t.string({ description: 'agent/<prefix>/<name>.', resolve: keyOf }),
    name: t.exposeString('name'),
    description: t.string({ resolve: (entry) => outlineOf(entry).description }),
    targets: t.field({ type: [TargetType], resolve: (entry) => outlineOf(entry).targets }),
    kind: t.string({
      description: 'module, templates or built-in.',
      resolve(entry) {
        if (isPack(entry)) return 'built-in';
        return entry.definition.module ? 'module' : 'templates';
      },
    }),
    isOwn: t.boolean({ resolve: (entry) => !isPack(entry) && entry.isOwn }),
    isListed: t.boolean({ resolve: (entry) => isPack(entry) || entry.isListed }),
    alwaysRuns: t.boolean({
      description: 'True for a built-in pack that every scan of its targets runs in full.',
      resolve: (entry) => isPack(entry) && entry.alwaysRuns,
    }),
    runs: t.string({
      nullable: true,
      description: 'When a built-in pack runs.',
      resolve: (entry) => (isPack(entry) ? entry.runs : null),
    }),
    version: t.string({ nullable: true, resolve: published(({ definition }) => definition.version) }),
    latestVersion: t.string({ nullable: true, resolve: published(({ latestVersion }) => latestVersion) }),
    publishedTime: t.field({
      type: 'DateTime',
      nullable: true,
      resolve: published(({ publishedTime }) => publishedTime),
    }),
    versions: t.field({
      type: [VersionType],
      description: 'The highest first.',
      resolve: (entry, _, context) => (isPack(entry) ? [] : versionsOf(context, entry)),
    }),
    readme: t.string({
      description: 'Markdown.',
      resolve: async (entry, _, context) =>
        isPack(entry) ? '' : ((await partOf(context, entry, 'readme')) ?? ''),
    }),
    arguments: t.field({
      type: [ArgumentType],
      resolve: (entry) => (isPack(entry) ? [] : entry.definition.arguments),
    }),
    checkCount: t.int({ resolve: (entry) => (isPack(entry) ? entry.checks.length : entry.checkCount) }),
    checks: t.field({
      type: CheckPage,
      args: pagingArgs,
      async resolve(entry, paging, context) {
        const all = isPack(entry) ? entry.checks : ((await partOf(context, entry, 'checks')) ?? []);
        const filedUnder = (id: string): string =>
          isPack(entry) ? id : agentCheckId(shortKey(keyOf(entry)), id);
        return pageOf(
          all.map((check) => ({ ...check, knowledgeBaseId: filedUnder(check.id) })),
          paging,
        );
      },
    }),
    skippedTemplates: t.field({
      type: [SkippedType],
      resolve: async (entry, _, context) =>
        isPack(entry) ? [] : ((await partOf(context, entry, 'skipped')) ?? []),
    }),
    use: t.field({
      type: UseType,
      nullable: true,
      description: 'Null unless this organisation has enabled it.',
      resolve: published((agent) => agent.arguments && agent),
    }),
    git: t.field({
      type: GitType,
      nullable: true,
      description: 'Shown only to its publisher.',
      resolve: published(async ({ agentId }, context) => (await loadOwnAgent(context, agentId))?.git),
    }),
    hasGitToken: t.boolean({
      resolve: async (entry, _, context) =>
        !isPack(entry) && Boolean((await loadOwnAgent(context, entry.agentId))?.gitToken),
    }),
  }),
});
