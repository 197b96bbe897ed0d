import type { Generated, Selectable } from 'kysely';
import type { DeliveryState } from '@/domain/integration';
import type { Json } from '../../db/json';

/** Arguments by name. A secret is encrypted. */
export type Kwargs = Partial<Record<string, string>>;

export interface RuleAction {
  handler: string;
  kwargs: Kwargs;
}

interface RuleTable {
  id: Generated<number>;
  organisationId: number;
  /** An automation rule's is whoever saved it last. It acts with their present permissions. */
  authorId: number;
  name: string;
  context: string;
  /** JSON text: a list of filters. */
  query: string;
  actions: Json<RuleAction[]>;
  active: boolean;
  sharedWithOrganisation: boolean;
  /** It was run without being saved, and is kept only for the log. */
  oneOff: Generated<boolean>;
  /** When it last notified or mailed anyone. */
  toldTime: Date | null;
  createdTime: Generated<Date>;
}

/** An asset or a ticket, as a preview, a log or a message names it. */
export interface Mention {
  id: number;
  label: string;
  path: string;
}

/** What one action did in a run. With no handler, it is about the run as a whole. */
export interface Outcome {
  handler: string | null;
  count: number;
  problem?: string;
}

export const RULE_TRIGGERS = ['CHANGE', 'MANUAL'] as const;

interface RunTable {
  id: Generated<number>;
  organisationId: number;
  ruleId: number;
  trigger: (typeof RULE_TRIGGERS)[number];
  recordCount: Generated<number>;
  /** The first few of its records. */
  sample: Json<Mention[]>;
  outcomes: Json<Outcome[]>;
  /** Where a run on demand resumes. */
  lastRecordId: Generated<number>;
  /** Records of which nobody has been told yet. */
  untoldCount: Generated<number>;
  startTime: Generated<Date>;
  endTime: Date | null;
}

interface DeliveryTable {
  id: Generated<string>;
  organisationId: number;
  runId: number;
  /** Emptied once it needs no further try. */
  body: string;
  state: Generated<DeliveryState>;
  attempts: Generated<number>;
  answer: string | null;
  createdTime: Generated<Date>;
}

declare module '../../db/tables' {
  interface Tables {
    rule: RuleTable;
    /** A record that the rule has acted on, and that has matched ever since. */
    ruleMatch: { organisationId: number; ruleId: number; recordId: number };
    ruleRun: RunTable;
    webhookDelivery: DeliveryTable;
  }
}

export type Rule = Selectable<RuleTable>;
export type RuleRun = Selectable<RunTable>;
export type Delivery = Selectable<DeliveryTable>;

export type RuleValues = Pick<
  Rule,
  'name' | 'context' | 'query' | 'actions' | 'active' | 'sharedWithOrganisation'
>;
