import { sql, type Generated, type Insertable, type Selectable, type SelectQueryBuilder } from 'kysely';
import type { JobStatus } from '@/domain/job';
import type { ScanOptions } from '@/domain/scan';
import { UI_RULE_LIMITS, type StepOutcome } from '@/domain/ui-rule';
import type { Context } from '../../context';
import { storable, type Json } from '../../db/json';
import type { Tables } from '../../db/tables';

/** What a trial runs on. It holds no secret. The rule that is tried is the last of `uiRules`. */
export interface TrialSetup extends Pick<
  ScanOptions,
  'uiRules' | 'credentialIds' | 'appHosts' | 'zone' | 'scannerId'
> {
  urls: string[];
  /** For an app: the scan that holds its build. */
  scanId?: number;
}

interface TrialTable {
  id: Generated<number>;
  organisationId: number;
  ruleId: number;
  userId: number | null;
  jobId: string;
  target: string;
  setup: Json<TrialSetup>;
  /** The rule's steps in words, as they were at the time. */
  steps: string[];
  state: Generated<'waiting' | 'running' | 'passed' | 'failed'>;
  message: string | null;
  createdTime: Generated<Date>;
}

interface TrialStepTable {
  organisationId: number;
  trialId: number;
  position: number;
  outcome: StepOutcome['outcome'];
  detail: string | null;
  place: string | null;
  screenshot: string | null;
}

declare module '../../db/tables' {
  interface Tables {
    uiTrial: TrialTable;
    uiTrialStep: TrialStepTable;
  }
}

export type Trial = Selectable<TrialTable> & { jobStatus: JobStatus | null };
export type TrialStep = Selectable<TrialStepTable>;

/** Another person's trial may show a site that someone limited to some owners must not see. */
function visibleTrials({ db, access }: Context): SelectQueryBuilder<Tables, 'uiTrial', Trial> {
  const all = db
    .selectFrom('uiTrial')
    .selectAll()
    .select(sql<JobStatus | null>`(select status from job where job.id = job_id)`.as('jobStatus'))
    .where('organisationId', '=', access.organisationId);
  return access.ownerIds ? all.where('userId', '=', access.userId) : all;
}

export function findTrial(context: Context, id: number): Promise<Trial | undefined> {
  return visibleTrials(context).where('id', '=', id).executeTakeFirst();
}

/** The newest first. */
export function trialsOfRules(context: Context, ruleIds: number[]): Promise<Trial[]> {
  return visibleTrials(context).where('ruleId', 'in', ruleIds).orderBy('id', 'desc').execute();
}

/** Makes room by deleting the rule's oldest. */
export async function insertTrial(
  { db, access: { organisationId, userId } }: Context,
  values: Omit<Insertable<TrialTable>, 'organisationId' | 'userId'>,
): Promise<number> {
  const { id } = await db
    .insertInto('uiTrial')
    .values({ ...values, steps: values.steps.map(storable), organisationId, userId })
    .returning('id')
    .executeTakeFirstOrThrow();
  const older = db
    .selectFrom('uiTrial')
    .select('id')
    .where('ruleId', '=', values.ruleId)
    .orderBy('id', 'desc')
    .offset(UI_RULE_LIMITS.trialsKept);
  await db
    .deleteFrom('uiTrial')
    .where('organisationId', '=', organisationId)
    .where('id', 'in', older)
    .execute();
  return id;
}

export async function patchTrial(
  { db, access }: Context,
  id: number,
  { state, message, steps }: Pick<Trial, 'state'> & { message?: string; steps?: string[] },
): Promise<void> {
  await db
    .updateTable('uiTrial')
    .set({ state, message: message && storable(message), steps: steps?.map(storable) })
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .execute();
}

export async function insertStep({ db, access }: Context, trialId: number, step: StepOutcome): Promise<void> {
  const { index, outcome, detail, place, screenshot } = step;
  await db
    .insertInto('uiTrialStep')
    .values({
      ...{ organisationId: access.organisationId, trialId, position: index, outcome, screenshot },
      detail: detail && storable(detail),
      place: place && storable(place),
    })
    .onConflict((clash) => clash.doNothing())
    .execute();
}

export async function clearSteps({ db, access }: Context, trialId: number): Promise<void> {
  await db
    .deleteFrom('uiTrialStep')
    .where('organisationId', '=', access.organisationId)
    .where('trialId', '=', trialId)
    .execute();
}

export function stepsOfTrials(
  { db, access }: Context,
  trialIds: number[],
): Promise<Omit<TrialStep, 'screenshot'>[]> {
  return db
    .selectFrom('uiTrialStep')
    .select(['organisationId', 'trialId', 'position', 'outcome', 'detail', 'place'])
    .where('organisationId', '=', access.organisationId)
    .where('trialId', 'in', trialIds)
    .execute();
}

export async function screenshotOf(
  { db, access }: Context,
  trialId: number,
  position: number,
): Promise<string | null> {
  const step = await db
    .selectFrom('uiTrialStep')
    .select('screenshot')
    .where('organisationId', '=', access.organisationId)
    .where('trialId', '=', trialId)
    .where('position', '=', position)
    .executeTakeFirst();
  return step?.screenshot ?? null;
}
