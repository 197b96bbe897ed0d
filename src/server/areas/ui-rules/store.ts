import type { Generated, Selectable } from 'kysely';
import { fold } from '@/domain/fold';
import { RUNNING_STATUSES } from '@/domain/job';
import type { UiArgument, UiPlatform, UiRuleDefinition } from '@/domain/ui-rule';
import type { UiStep } from '@/domain/ui-step';
import type { Context } from '../../context';
import { json, type Json } from '../../db/json';
import { containsText, fetchPage, type Page, type Paging } from '../../db/paging';

interface UiRuleTable extends Omit<UiRuleDefinition, 'steps' | 'args'> {
  id: Generated<number>;
  organisationId: number;
  foldedName: string;
  steps: Json<UiStep[]>;
  args: Json<UiArgument[]>;
  createdTime: Generated<Date>;
  modifiedTime: Generated<Date>;
}

declare module '../../db/tables' {
  interface Tables {
    uiRule: UiRuleTable;
  }
}

export type UiRule = Selectable<UiRuleTable>;

export interface RuleFilter extends Paging {
  platform?: UiPlatform | null;
  searches?: string[] | null;
}

export function listRules({ db, access }: Context, filter: RuleFilter): Promise<Page<UiRule>> {
  const { platform, searches } = filter;
  let query = db.selectFrom('uiRule').selectAll().where('organisationId', '=', access.organisationId);
  if (platform) query = query.where('platform', '=', platform);
  for (const text of searches ?? []) query = query.where(containsText(['name', 'description'], text));
  return fetchPage(query.orderBy('foldedName'), filter);
}

export function rulesByIds({ db, access }: Context, ids: number[]): Promise<UiRule[]> {
  return db
    .selectFrom('uiRule')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .where('id', 'in', ids)
    .execute();
}

/** Holds the organisation's row until the transaction ends, so that the count and the names stay true. */
export async function lockNames({ db, access }: Context): Promise<Pick<UiRule, 'id' | 'foldedName'>[]> {
  await db
    .selectFrom('organisation')
    .select('id')
    .where('id', '=', access.organisationId)
    .forNoKeyUpdate()
    .execute();
  return db
    .selectFrom('uiRule')
    .select(['id', 'foldedName'])
    .where('organisationId', '=', access.organisationId)
    .execute();
}

export function insertRule({ db, access }: Context, rule: UiRuleDefinition): Promise<UiRule> {
  const stored = { foldedName: fold(rule.name), steps: json(rule.steps), args: json(rule.args) };
  return db
    .insertInto('uiRule')
    .values({ ...rule, ...stored, organisationId: access.organisationId })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function updateRule({ db, access }: Context, id: number, rule: UiRuleDefinition): Promise<UiRule> {
  const stored = { foldedName: fold(rule.name), steps: json(rule.steps), args: json(rule.args) };
  return db
    .updateTable('uiRule')
    .set({ ...rule, ...stored, modifiedTime: new Date() })
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function deleteRule({ db, access }: Context, id: number): Promise<void> {
  await db
    .deleteFrom('uiRule')
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .execute();
}

/** Those of its trials that have not ended, whoever started them. */
export async function jobsOfRule({ db, access }: Context, ruleId: number): Promise<string[]> {
  const jobs = await db
    .selectFrom('uiTrial')
    .innerJoin('job', 'job.id', 'uiTrial.jobId')
    .select('job.id')
    .where('uiTrial.organisationId', '=', access.organisationId)
    .where('ruleId', '=', ruleId)
    .where('status', 'in', RUNNING_STATUSES)
    .execute();
  return jobs.map(({ id }) => id);
}
