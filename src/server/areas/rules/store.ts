import { type SelectQueryBuilder, sql } from 'kysely';
import { RULE_CONTEXTS, RULE_SUBJECTS, type RuleContext } from '@/domain/rule';
import { can, requireUser } from '../../access';
import type { Context } from '../../context';
import { json } from '../../db/json';
import { fetchPage, type Page, type Paging } from '../../db/paging';
import type { Tables } from '../../db/tables';
import type { Rule, RuleValues } from './tables';

type Rules = SelectQueryBuilder<Tables, 'rule', Rule>;

function allRules({ db, access }: Context): Rules {
  return db.selectFrom('rule').selectAll().where('organisationId', '=', access.organisationId);
}

/** An automation rule changes what everyone sees, so it is known to all who can see all its records. */
export function visibleRules(context: Context): Rules {
  const { access } = context;
  const readable = RULE_CONTEXTS.filter((name) => can(access, RULE_SUBJECTS[name].read));
  const own = sql`author_id = ${requireUser(access)}`;
  return allRules(context).where(sql<boolean>`case when context = any(${RULE_CONTEXTS})
    then context = any(${readable}) and (${own} or ${access.ownerIds === null})
    else ${own} or shared_with_organisation end`);
}

export function selectRules(
  context: Context,
  contexts: readonly string[] | undefined,
  paging: Paging,
): Promise<Page<Rule>> {
  const ordered = visibleRules(context)
    .where('oneOff', '=', false)
    .orderBy(sql`lower(name)`)
    .orderBy('id');
  return fetchPage(contexts ? ordered.where('context', 'in', contexts) : ordered, paging);
}

export function selectRule(context: Context, id: number): Promise<Rule | undefined> {
  return visibleRules(context).where('oneOff', '=', false).where('id', '=', id).executeTakeFirst();
}

export function rulesByIds(context: Context, ids: number[]): Promise<Rule[]> {
  return allRules(context).where('id', 'in', ids).execute();
}

/** In the order in which they act. */
export function activeRules(context: Context, ruleContext: RuleContext): Promise<Rule[]> {
  return allRules(context)
    .where('context', '=', ruleContext)
    .where('active', '=', true)
    .orderBy('id')
    .execute();
}

/** The steps of one rule take turns. */
export function lockRule(context: Context, id: number): Promise<Rule | undefined> {
  return allRules(context).where('id', '=', id).forNoKeyUpdate().executeTakeFirst();
}

export function insertRule(
  { db, access }: Context,
  values: RuleValues & { oneOff?: boolean },
): Promise<Rule> {
  return db
    .insertInto('rule')
    .values({
      ...values,
      actions: json(values.actions),
      organisationId: access.organisationId,
      authorId: requireUser(access),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function patchRule(
  { db, access }: Context,
  id: number,
  change: Partial<Omit<Rule, 'id'>>,
): Promise<Rule> {
  return db
    .updateTable('rule')
    .set({ ...change, actions: change.actions && json(change.actions) })
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function removeRule({ db, access }: Context, id: number): Promise<void> {
  await db
    .deleteFrom('rule')
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .execute();
}

export function monitorUsing({ db, access }: Context, id: number): Promise<{ name: string } | undefined> {
  return db
    .selectFrom('monitor')
    .select('name')
    .where('organisationId', '=', access.organisationId)
    .where('savedSearchId', '=', id)
    .executeTakeFirst();
}
