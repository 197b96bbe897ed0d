import type { Generated, Selectable } from 'kysely';
import type { PageContext } from '@/domain/page-context';
import type { Json } from '../../db/json';

export interface RecordLink {
  label: string;
  path: string;
}

export const PROPOSAL_STATES = ['PENDING', 'CONFIRMED', 'DISMISSED'] as const;

/** A change that the copilot offers. Only the user's confirmation carries it out. */
export interface Proposal {
  type: 'proposal';
  id: string;
  /** Written by the tool from its input, never by a model. */
  summary: string;
  tool: string;
  input: unknown;
  state: (typeof PROPOSAL_STATES)[number];
  /** Markdown, once confirmed. */
  outcome?: string;
}

export type Component =
  | { type: 'text'; content: string }
  | { type: 'error'; message: string }
  | { type: 'records'; records: RecordLink[] }
  | Proposal;

interface ConversationTable {
  id: Generated<number>;
  organisationId: number;
  userId: number;
  title: string;
  createdTime: Generated<Date>;
  updatedTime: Generated<Date>;
}

interface MessageTable {
  id: Generated<number>;
  organisationId: number;
  conversationId: number;
  role: 'user' | 'agent';
  context: Json<PageContext>;
  components: Json<Component[]>;
  createdTime: Generated<Date>;
}

declare module '../../db/tables' {
  interface Tables {
    conversation: ConversationTable;
    message: MessageTable;
  }
}

export type Conversation = Selectable<ConversationTable>;
export type Message = Selectable<MessageTable>;
