// The kinds of record on which a rule acts, behind one shape.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { assetPath, nameOf, typeOf } from '@/domain/asset';
import { candidateFilterOfQuery } from '@/domain/candidate-filter';
import { Refusal } from '@/domain/errors';
import { candidatePath } from '@/domain/potential-node';
import { ruleContextOf, RULE_SUBJECTS, type RuleContext } from '@/domain/rule';
import { assetFilterOfQuery, ticketFilterOfQuery } from '@/domain/saved-query';
import { ticketPath } from '@/domain/ticket';
import type { Context } from '../../context';
import { fetchPage, type Page, type Paging } from '../../db/paging';
import { meetsFilter } from '../assets/search/to-sql';
import { assetsByIds } from '../assets/service';
import { candidateCondition } from '../discovery/filter';
import { labelOf } from '../discovery/service';
import { nodesByIds } from '../discovery/service';
import { ticketCondition } from '../tickets/filter';
import { TICKETS_PER_STEP } from '../tickets/in-steps';
import { ticketsInOrder } from '../tickets/service';
import type { Mention } from './tables';

export type Condition = RawBuilder<SqlBool>;

/** `fields` is what a webhook tells of the record. */
export type Described = Mention & { fields: object };

interface Kind {
  table: 'asset' | 'potentialNode' | 'ticket';
  batchSize: number;
  /** Met by the records that match the query and that the caller may see. */
  condition(context: Context, query: string): Promise<Condition>;
  describe(context: Context, ids: number[]): Promise<Described[]>;
}

export type Subject = Kind & (typeof RULE_SUBJECTS)[RuleContext] & { context: RuleContext };

const KINDS: Record<RuleContext, Kind> = {
  Inventory: {
    table: 'asset',
    batchSize: 500,
    condition: (context, query) => meetsFilter(context, assetFilterOfQuery(query, new Date())),
    describe: async (context, ids) =>
      (await assetsByIds(context, ids)).map((asset) => ({
        id: asset.id,
        label: nameOf(asset),
        path: assetPath(asset),
        fields: { type: typeOf(asset), name: nameOf(asset), zone: asset.zone, live: asset.live },
      })),
  },
  AttackSurface: {
    table: 'potentialNode',
    batchSize: 250,
    condition: (context, query) => candidateCondition(context, candidateFilterOfQuery(query, new Date())),
    describe: async (context, ids) =>
      (await nodesByIds(context, ids)).map((node) => {
        const { id, type, key, state, score, reason, thirdParty } = node;
        return {
          id,
          label: labelOf(node),
          path: candidatePath(node),
          fields: { type, key, state, score, reason, thirdParty },
        };
      }),
  },
  Remediation: {
    table: 'ticket',
    batchSize: TICKETS_PER_STEP,
    condition: (context, query) => ticketCondition(context, ticketFilterOfQuery(query, new Date())),
    describe: async (context, ids) =>
      (await ticketsInOrder(context, ids)).map(({ id, key, title, status, priority, risk, dueDate }) => ({
        id,
        label: `${key} ${title}`,
        path: ticketPath(key),
        fields: { key, title, status, priority, riskRating: risk, dueDate },
      })),
  },
};

export function subjectOf(rule: { context: string }): Subject {
  const context = ruleContextOf(rule.context);
  if (!context)
    throw new Refusal('Only a rule whose context is Inventory, AttackSurface or Remediation can act.');
  return { ...KINDS[context], ...RULE_SUBJECTS[context], context };
}

/** In order, and at most one batch. */
export async function idsMeeting(
  { db }: Context,
  { table, batchSize }: Subject,
  condition: Condition,
): Promise<number[]> {
  const rows = await db
    .selectFrom(table)
    .select('id')
    .where(condition)
    .orderBy('id')
    .limit(batchSize)
    .execute();
  return rows.map(({ id }) => id);
}

export const among = (condition: Condition, ids: number[]): Condition =>
  sql`id = any(${ids}) and ${condition}`;

export const after = (condition: Condition, id: number): Condition => sql`id > ${id} and ${condition}`;

export async function pageMeeting(
  context: Context,
  subject: Subject,
  condition: Condition,
  paging: Paging,
): Promise<Page<Mention>> {
  const query = context.db.selectFrom(subject.table).select('id').where(condition).orderBy('id');
  const { rows, pageInfo } = await fetchPage(query, paging);
  return {
    pageInfo,
    rows: await subject.describe(
      context,
      rows.map(({ id }) => id),
    ),
  };
}
