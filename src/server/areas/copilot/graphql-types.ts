import type { PageContext } from '@/domain/page-context';
import { batchOne } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { conversationsByIds } from './store';
import { PROPOSAL_STATES, type Component, type Conversation, type Message, type RecordLink } from './tables';

type Part<Type> = Extract<Component, { type: Type }>;

const loadConversation = batchOne(conversationsByIds, (conversation) => conversation.id);

const RecordLinkType = builder.objectRef<RecordLink>('RecordLink').implement({
  fields: (t) => ({ label: t.exposeString('label'), path: t.exposeString('path') }),
});

const ProposalStateType = builder.enumType('ProposalState', { values: PROPOSAL_STATES });

const COMPONENT_TYPES = {
  text: builder.objectRef<Part<'text'>>('TextComponent').implement({
    fields: (t) => ({
      content: t.exposeString('content', { description: "Markdown in the agent's messages." }),
    }),
  }),
  error: builder.objectRef<Part<'error'>>('ErrorComponent').implement({
    fields: (t) => ({ message: t.exposeString('message') }),
  }),
  records: builder.objectRef<Part<'records'>>('RecordsComponent').implement({
    description: "The records that a model's reply drew on.",
    fields: (t) => ({ records: t.expose('records', { type: [RecordLinkType] }) }),
  }),
  proposal: builder.objectRef<Part<'proposal'>>('ProposalComponent').implement({
    description: 'A change that happens only once answerProposal confirms it.',
    fields: (t) => ({
      id: t.exposeString('id'),
      summary: t.exposeString('summary'),
      state: t.expose('state', { type: ProposalStateType }),
      outcome: t.exposeString('outcome', { nullable: true }),
    }),
  }),
};

const ComponentType = builder.unionType('MessageComponent', {
  types: Object.values(COMPONENT_TYPES),
  resolveType: ({ type }) => COMPONENT_TYPES[type],
});

export const ConversationType = builder.objectRef<Conversation>('Conversation').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    title: t.exposeString('title'),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    updatedTime: t.expose('updatedTime', { type: 'DateTime' }),
  }),
});

const PageContextType = builder.objectRef<PageContext>('PageContext').implement({
  fields: (t) => ({ page: t.exposeString('page'), host: t.exposeString('host', { nullable: true }) }),
});

const MessageRoleType = builder.enumType('MessageRole', { values: ['user', 'agent'] as const });

export const ChatMessageType = builder.objectRef<Message>('Message').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    role: t.expose('role', { type: MessageRoleType }),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    context: t.expose('context', { type: PageContextType }),
    components: t.expose('components', { type: [ComponentType] }),
    conversation: t.field({
      type: ConversationType,
      nullable: true,
      resolve: ({ conversationId }, _, context) => loadConversation(context, conversationId),
    }),
  }),
});
