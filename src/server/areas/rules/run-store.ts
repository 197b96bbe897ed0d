import { sql, type SelectQueryBuilder } from 'kysely';
import type { Context, Platform } from '../../context';
import { json } from '../../db/json';
import { fetchPage, type Page, type Paging } from '../../db/paging';
import type { Tables } from '../../db/tables';
import { visibleRules } from './store';
import type { RuleRun } from './tables';

const LOG_DAYS = 90;

function runs({ db, access }: Context): SelectQueryBuilder<Tables, 'ruleRun', RuleRun> {
  return db.selectFrom('ruleRun').selectAll().where('organisationId', '=', access.organisationId);
}

export function pageOfRuns(
  context: Context,
  ruleId: number | null | undefined,
  paging: Paging,
): Promise<Page<RuleRun>> {
  const all = runs(context)
    .where('ruleId', 'in', visibleRules(context).clearSelect().select('id').$castTo<{ id: number }>())
    .orderBy('id', 'desc');
  return fetchPage(ruleId == null ? all : all.where('ruleId', '=', ruleId), paging);
}

export function findRun(context: Context, id: number): Promise<RuleRun | undefined> {
  return runs(context).where('id', '=', id).executeTakeFirst();
}

export function latestRuns(context: Context, ruleIds: number[]): Promise<RuleRun[]> {
  return runs(context)
    .where(
      sql<boolean>`id in (select (select max(id) from rule_run where rule_id = wanted) from unnest(${ruleIds}::integer[]) wanted)`,
    )
    .execute();
}

export function runBefore(context: Context, { ruleId, id }: RuleRun): Promise<RuleRun | undefined> {
  return runs(context)
    .where('ruleId', '=', ruleId)
    .where('id', '<', id)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export function insertRun(
  { db, access }: Context,
  ruleId: number,
  trigger: RuleRun['trigger'],
): Promise<RuleRun> {
  return db
    .insertInto('ruleRun')
    .values({ organisationId: access.organisationId, ruleId, trigger, sample: json([]), outcomes: json([]) })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function patchRun(
  { db, access }: Context,
  id: number,
  change: Partial<Omit<RuleRun, 'id'>>,
): Promise<RuleRun> {
  const { sample, outcomes } = change;
  return db
    .updateTable('ruleRun')
    .set({ ...change, sample: sample && json(sample), outcomes: outcomes && json(outcomes) })
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The ended runs of which nobody has been told. From now on they count as told. */
export async function takeUntoldRuns(context: Context, ruleId: number): Promise<RuleRun[]> {
  const untold = sql<boolean>`rule_id = ${ruleId} and untold_count > 0 and end_time is not null`;
  const taken = await runs(context).where(untold).orderBy('id').execute();
  if (taken.length > 0)
    await context.db
      .updateTable('ruleRun')
      .set({ untoldCount: 0 })
      .where(
        'id',
        'in',
        taken.map(({ id }) => id),
      )
      .execute();
  return taken;
}

export function rulesWithUntoldRuns({ db }: Platform): Promise<Pick<RuleRun, 'ruleId' | 'organisationId'>[]> {
  return db
    .selectFrom('ruleRun')
    .select(['ruleId', 'organisationId'])
    .distinct()
    .where('untoldCount', '>', sql.lit(0))
    .execute();
}

/** On how many records the rule's action has worked within the last hour. */
export async function doneThisHour(
  { db, access }: Context,
  ruleId: number,
  handler: string,
): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select coalesce(sum((outcome ->> 'count')::int), 0)::int as count from rule_run, jsonb_array_elements(outcomes) outcome
    where organisation_id = ${access.organisationId} and rule_id = ${ruleId}
      and coalesce(end_time, now()) > now() - interval '1 hour' and outcome ->> 'handler' = ${handler}`.execute(
    db,
  );
  return rows[0]?.count ?? 0;
}

/** In every organisation: old log entries, and matches of records that were deleted. */
export async function pruneLog({ db }: Platform): Promise<void> {
  const cutoff = sql`now() - make_interval(days => ${LOG_DAYS})`;
  await sql`delete from rule_run where start_time < ${cutoff}`.execute(db);
  await sql`delete from rule where one_off and created_time < ${cutoff}`.execute(db);
  await sql`
    delete from rule_match using rule where rule.id = rule_id and not case context
      when 'Inventory' then exists (select from asset where asset.id = record_id)
      when 'AttackSurface' then exists (select from potential_node where potential_node.id = record_id)
      else exists (select from ticket where ticket.id = record_id) end`.execute(db);
}
