import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { SILENCE_SECONDS } from '@/scan/scanner-protocol';
import type { Context, Platform } from '../../context';
import { remoteScanJob } from '../scans/events';
import { visibleScans } from '../scans/scan-service';
import type { Scan } from '../scans/tables';
import type { TrialSetup } from '../ui-trials/trial-service';
import type { AttemptKey } from './tables';

const RECENT_ATTEMPTS = 20;

/** For a row that has a `scan_id` and an `attempt`. */
const isCurrent = (table: string): RawBuilder<SqlBool> => sql`exists (
  select from (select id, job_id from scan union all select id, job_id from ui_trial) held join job on job.id = held.job_id
  where held.id = ${sql.ref(`${table}.scanId`)} and job.attempt = ${sql.ref(`${table}.attempt`)}
    and job.status = 'IN_PROGRESS' and job.lease_time is not null)`;

const isAttempt = ({ access }: Context, { scanId, attempt }: AttemptKey): RawBuilder<SqlBool> =>
  sql`organisation_id = ${access.organisationId} and scan_id = ${scanId} and attempt = ${attempt}`;

/** A scanner that asks for work, among those of its zone that are online. */
export interface Claimant {
  id: number;
  zone: string;
  /** What was chosen for one of these is left to it. */
  others: number[];
  /** It has no device and one of the others has, so it runs an Android app only if it was chosen to. */
  leavesApps: boolean;
}

function isFor(
  { id, zone, others, leavesApps }: Claimant,
  route: string,
  runsApp: RawBuilder<SqlBool>,
): RawBuilder<SqlBool> {
  const chosen = sql`coalesce((${sql.ref(route)} ->> 'scannerId')::int, 0)`;
  return sql`${sql.ref(route)} ->> 'zone' = ${zone} and ${chosen} <> all(${others}::int[])
    and (${chosen} = ${id} or not (${leavesApps}::boolean and ${runsApp}))`;
}

/** The scans whose jobs wait, oldest first. */
export function waitingScans({ db, access }: Context, claimant: Claimant): Promise<Scan[]> {
  return db
    .selectFrom('scan')
    .innerJoin('job', 'job.id', 'scan.jobId')
    .selectAll('scan')
    .where('scan.organisationId', '=', access.organisationId)
    .where(sql<SqlBool>`scan.progress in ('not_started', 'in_progress') and options ? 'zone'`)
    .where(isFor(claimant, 'options', sql`scan.type = 'android' and scan.profile = 'Full Scan'`))
    .where(sql<SqlBool>`(wait_time is null or wait_time <= now())`)
    .where('job.name', '=', remoteScanJob.name)
    .where('job.status', '=', 'NOT_STARTED')
    .orderBy('scan.id')
    .limit(100)
    .execute();
}

export function waitingTrial(
  { db, access }: Context,
  claimant: Claimant,
): Promise<{ id: number; jobId: string; setup: TrialSetup } | undefined> {
  return db
    .selectFrom('uiTrial')
    .innerJoin('job', 'job.id', 'uiTrial.jobId')
    .select(['uiTrial.id', 'jobId', 'setup'])
    .where('uiTrial.organisationId', '=', access.organisationId)
    .where(isFor(claimant, 'setup', sql`setup ? 'scanId'`))
    .where('job.status', '=', 'NOT_STARTED')
    .orderBy('uiTrial.id')
    .executeTakeFirst();
}

export async function insertAttempt(
  { db, access }: Context,
  attempt: AttemptKey & { scannerId: number; trialId?: number; files: string[] },
): Promise<void> {
  await db
    .insertInto('scannerAttempt')
    .values({ ...attempt, organisationId: access.organisationId })
    .execute();
}

/** Records a sign of life. Gives nothing unless the scanner still holds the scan under this attempt number. */
export function renewAttempt(
  context: Context,
  scannerId: number,
  key: AttemptKey,
): Promise<{ batchCount: number; files: string[] } | undefined> {
  return context.db
    .updateTable('scannerAttempt')
    .set({ heardTime: sql`now()` })
    .where(isAttempt(context, key))
    .where('scannerId', '=', scannerId)
    .where('heardTime', 'is not', null)
    .where(isCurrent('scannerAttempt'))
    .returning(['batchCount', 'files'])
    .executeTakeFirst();
}

export async function voidAttempts({ db, access }: Context, scannerId: number): Promise<void> {
  await db
    .updateTable('scannerAttempt')
    .set({ heardTime: null })
    .where('organisationId', '=', access.organisationId)
    .where('scannerId', '=', scannerId)
    .where(isCurrent('scannerAttempt'))
    .execute();
}

export async function recordSetback(context: Context, key: AttemptKey, setback: string): Promise<void> {
  await context.db.updateTable('scannerAttempt').set({ setback }).where(isAttempt(context, key)).execute();
}

export async function insertBatch(
  context: Context,
  key: AttemptKey,
  number: number,
  packed: Buffer,
): Promise<void> {
  const { db, access } = context;
  await db
    .insertInto('scannerBatch')
    .values({ ...key, organisationId: access.organisationId, number, packed })
    .execute();
  await db.updateTable('scannerAttempt').set({ batchCount: number }).where(isAttempt(context, key)).execute();
}

export async function takeBatch(
  context: Context,
  key: AttemptKey,
  number: number,
): Promise<Buffer | undefined> {
  const row = await context.db
    .deleteFrom('scannerBatch')
    .where(isAttempt(context, key))
    .where('number', '=', number)
    .returning('packed')
    .executeTakeFirst();
  return row?.packed;
}

/** Nothing if the scan was deleted. */
export function pulseOf(
  context: Context,
  key: AttemptKey,
): Promise<{ batchCount: number; isVoid: boolean; isSilent: boolean } | undefined> {
  return context.db
    .selectFrom('scannerAttempt')
    .select(['batchCount', sql<boolean>`heard_time is null`.as('isVoid')])
    .select(sql<boolean>`heard_time < now() - make_interval(secs => ${SILENCE_SECONDS})`.as('isSilent'))
    .where(isAttempt(context, key))
    .executeTakeFirst();
}

/** In every organisation: what attempts that were cut off left unread. */
export async function sweepBatches({ db }: Platform): Promise<void> {
  await db
    .deleteFrom('scannerBatch')
    .where(sql<SqlBool>`not ${isCurrent('scannerBatch')}`)
    .execute();
}

export interface PastAttempt extends AttemptKey {
  scannerId: number;
  claimTime: Date;
  setback: string | null;
  isRunning: boolean;
  /** The scan went back to wait, or was claimed again. */
  isCutOff: boolean;
}

const PAST = sql`scan_id, attempt, scanner_id, claim_time, setback, ${isCurrent('scannerAttempt')} as is_running,
  setback is not null
    or exists (select from scanner_attempt later where later.scan_id = scanner_attempt.scan_id and later.attempt > scanner_attempt.attempt)
    or exists (select from scan waiting where waiting.id = scanner_attempt.scan_id and waiting.progress = 'not_started') as is_cut_off`;

/** The ids come from scans that the caller may see. */
export async function latestAttempts({ db, access }: Context, scanIds: number[]): Promise<PastAttempt[]> {
  const { rows } = await sql<PastAttempt>`
    select distinct on (scan_id) ${PAST} from scanner_attempt
    where organisation_id = ${access.organisationId} and scan_id = any(${scanIds})
    order by scan_id, attempt desc`.execute(db);
  return rows;
}

/** Of each scanner: those that run, and then the latest. */
export async function recentAttempts({ db, access }: Context, scannerIds: number[]): Promise<PastAttempt[]> {
  const { rows } = await sql<PastAttempt>`
    select recent.* from unnest(${scannerIds}::int[]) as wanted (id), lateral (
      select ${PAST} from scanner_attempt join scan on scan.id = scan_id
      where scanner_id = wanted.id and ${visibleScans(access)}
      order by claim_time desc limit ${RECENT_ATTEMPTS}) recent
    order by is_running desc, claim_time desc`.execute(db);
  return rows;
}
