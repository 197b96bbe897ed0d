import { AGENT_SHELVES } from '@/domain/agent-store';
import { builder } from '../../graphql/builder';
import { MessageType, pageType, pagingArgs, payloadType } from '../../graphql/common';
import { GitInput } from './build-graphql';
import { EntryType, TargetType } from './graphql-types';
import { deleteAgent, updateAgent } from './publish-service';
import { getEntry, searchStore } from './shelf-service';
import { disableAgent, enableAgent } from './use-service';

const EntryPage = pageType('StoreAgentPage', 'agents', EntryType);
const EntryResult = payloadType('StoreAgentResult', 'agent', EntryType);
const ShelfType = builder.enumType('AgentShelf', { values: AGENT_SHELVES });

const ArgumentInput = builder.inputType('AgentArgumentInput', {
  fields: (t) => ({
    name: t.string({ required: true }),
    value: t.string({ description: 'As text, whatever the type. Null goes back to the default.' }),
    isSecret: t.boolean({ description: 'A secret is stored encrypted, and never shown again.' }),
  }),
});

const keyArg = builder.args((t) => ({
  agentKey: t.string({
    required: true,
    description: "agent/<prefix>/<name>, or the name of one's own agent.",
  }),
}));

builder.queryFields((t) => ({
  storeAgents: t.field({
    type: EntryPage,
    description:
      "The organisation's own agents, then those that others have listed, then the built-in packs.",
    args: {
      ...pagingArgs,
      search: t.arg.string({
        description: "Each word is in the key, the description, or a check's id or title.",
      }),
      shelf: t.arg({ type: ShelfType }),
      target: t.arg({ type: TargetType }),
    },
    resolve: (_root, filter, context) => searchStore(context, filter),
  }),
  storeAgent: t.field({
    type: EntryType,
    args: {
      ...keyArg,
      version: t.arg.string({
        description: 'By default the one that the organisation runs, or else the highest.',
      }),
    },
    resolve: (_root, { agentKey, version }, context) => getEntry(context, agentKey, version),
  }),
}));

builder.mutationFields((t) => ({
  updateAgent: t.field({
    type: EntryResult,
    args: {
      ...keyArg,
      isListed: t.arg.boolean({
        description: "Whether the installation's other organisations are shown it.",
      }),
      git: t.arg({ type: GitInput, description: 'Null forgets the repository and its token.' }),
    },
    resolve: (_root, { agentKey, ...change }, context) => updateAgent(context, agentKey, change),
  }),
  deleteAgent: t.field({
    type: MessageType,
    args: keyArg,
    async resolve(_root, { agentKey }, context) {
      await deleteAgent(context, agentKey);
      return { message: 'The agent was deleted.' };
    },
  }),
  enableAgent: t.field({
    type: EntryResult,
    description: 'Also changes how an enabled agent runs. What is left out stays as it is.',
    args: {
      ...keyArg,
      version: t.arg.string({
        description: "A version, or `latest`. Only one's own agent then follows later versions.",
      }),
      arguments: t.arg({ type: [ArgumentInput] }),
    },
    resolve: (_root, { agentKey, ...request }, context) => enableAgent(context, agentKey, request),
  }),
  disableAgent: t.field({
    type: MessageType,
    args: keyArg,
    async resolve(_root, { agentKey }, context) {
      await disableAgent(context, agentKey);
      return { message: 'The agent was disabled.' };
    },
  }),
}));
