import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { Crash, Refusal } from '@/domain/errors';
import type { Alert } from '@/domain/server-alert';
import { raiseAlert } from '../alerts';
import { contextFor, onceCommitted, transact, type Context, type Platform } from '../context';
import { storable } from '../db/json';
import { waitOutOutage } from '../db/outage';
import { faultOf, INTERNAL_ERROR } from '../fault';
import { DISK_FULL, isDiskFull } from '../files/disk-room';
import { Setback, type JobDefinition, type JobRun } from './definition';
import { notHeld } from './hold';
import { endJob, freshLease, LEASE_SECONDS } from './jobs';
import type { Job } from './tables';

const DEFAULT_TRIES = 3;
const PROGRESS_INTERVAL_MS = 250;
/** A step need not wait for the disk: if a crash of the database loses one, the job is run again. */
const WITHOUT_FLUSH = '; set local synchronous_commit = off';

class StaleAttempt extends Error {}

/** Begins the next attempt at a job that waits. Of several takers, one gets it. */
export function takeJob({ db, courier }: Platform, id: string, names: string[]): Promise<Job | undefined> {
  return db
    .updateTable('job')
    .set({ status: 'IN_PROGRESS', attempt: sql`attempt + 1`, leaseTime: freshLease() })
    .where('id', '=', id)
    .where('status', '=', 'NOT_STARTED')
    .where('name', 'in', names)
    .where(notHeld(courier.routes))
    .returningAll()
    .executeTakeFirst();
}

/** One worker's hold on a job. Every write goes through it, so an attempt that lost the job changes nothing. */
export class Attempt implements JobRun {
  readonly id: string;
  readonly context: Context;
  readonly signal: AbortSignal;
  readonly #controller = new AbortController();
  #latest = { progress: 0, step: '' };
  #progressTimer?: NodeJS.Timeout;
  #finished = false;
  /** The job's count of writes, as this attempt last committed it. */
  #written = 0;

  constructor(
    platform: Platform,
    private readonly job: Job,
    private readonly definition: JobDefinition,
  ) {
    this.id = job.id;
    this.context = { ...contextFor(platform, job.access), cause: job.cause };
    this.signal = this.#controller.signal;
  }

  get #held(): RawBuilder<SqlBool> {
    return sql`id = ${this.id} and attempt = ${this.job.attempt} and status = 'IN_PROGRESS' and lease_time is not null`;
  }

  progress(fraction: number, step: string): void {
    this.#latest = { progress: fraction, step: storable(step) };
    this.#progressTimer ??= setTimeout(() => {
      this.#progressTimer = undefined;
      const update = this.context.db.updateTable('job').set(this.#latest).where(this.#held);
      update.execute().catch((error: unknown) => this.#log(error, 'Could not record progress'));
    }, PROGRESS_INTERVAL_MS);
  }

  /** An aborted attempt takes no further step. */
  async transact<T>(work: (context: Context) => Promise<T>): Promise<T> {
    this.signal.throwIfAborted();
    return this.#transact(work, WITHOUT_FLUSH);
  }

  async #transact<T>(work: (context: Context) => Promise<T>, settings = ''): Promise<T> {
    await this.context.platform.foreground?.giveWay();
    const done = await transact(this.context, async (context) => {
      const renewed = await context.db
        .updateTable('job')
        .set({ leaseTime: freshLease(), writeCount: sql`write_count + 1` })
        .where(this.#held)
        .returning('writeCount')
        .executeTakeFirst();
      if (!renewed) throw new StaleAttempt();
      // To go on without an earlier step, such as a batch of findings, would give a wrong result.
      if (renewed.writeCount <= this.#written) {
        await this.#sendAgain(context, this.job.failures);
        return undefined;
      }
      // A connection keeps the plans of its foreign-key checks. One made while a table was small would read all
      // of an organisation's rows for each row that a long job adds.
      await sql.raw(`discard plans${settings}`).execute(context.db);
      return { ...renewed, result: await work(context) };
    });
    if (!done) throw new StaleAttempt();
    this.#written = Math.max(this.#written, done.writeCount);
    return done.result;
  }

  async finish(work: (context: Context) => Promise<unknown>): Promise<void> {
    await this.#transact(async (context) => {
      await work(context);
      await this.#succeed(context);
    });
    this.#finished = true;
  }

  async postpone(seconds: number, step: string, work: (context: Context) => Promise<unknown>): Promise<void> {
    await this.#transact(async (context) => {
      await work(context);
      await this.#sendAgain(context, this.job.failures, seconds, storable(step));
    });
    this.#finished = true;
  }

  abort(): void {
    this.#controller.abort();
  }

  async run(): Promise<void> {
    const renew = (): Promise<void> =>
      this.#transact(async () => undefined, WITHOUT_FLUSH).catch((error: unknown) => {
        if (error instanceof StaleAttempt) this.abort();
      });
    const renewal = setInterval(renew, (LEASE_SECONDS * 1000) / 6);
    try {
      await this.definition.run(this, this.job.data);
      if (!this.#finished) await this.#settle((context) => this.#succeed(context));
    } catch (error) {
      if (this.signal.aborted) await this.#settle((context) => this.#sendAgain(context, this.job.failures));
      else if (error instanceof Refusal) {
        if (error instanceof Crash) this.#alert({ description: `A scan process crashed: ${error.how}.` });
        await this.#settle((context) => this.#fail(context, error.message));
      } else if (error instanceof Setback) await this.#retry(error.message);
      else if (!(error instanceof StaleAttempt)) await this.#afterFault(error);
    } finally {
      clearInterval(renewal);
      clearTimeout(this.#progressTimer);
    }
  }

  /** An outage of the database costs the job none of its tries. */
  async #afterFault(error: unknown): Promise<void> {
    if (await this.#wasCutOff())
      return this.#settle((context) => this.#sendAgain(context, this.job.failures));
    this.#log(error, 'A job failed');
    await this.#retry(isDiskFull(error) ? DISK_FULL : INTERNAL_ERROR, error);
  }

  #wasCutOff(): Promise<boolean> {
    return waitOutOutage(() => sql`select 1`.execute(this.context.db), this.signal);
  }

  /** For an attempt whose worker stopped renewing its lease. */
  async giveUp(): Promise<void> {
    this.#alert({
      component: 'worker',
      description: 'A worker stopped or stalled, and lost the job that it held.',
    });
    await this.#retry('The server stopped each time that this ran.');
  }

  /** Counts this attempt as failed. The job runs again while it has tries left. */
  async #retry(message: string, error?: unknown): Promise<void> {
    const failures = this.job.failures + 1;
    const spent = failures >= (this.definition.tries ?? DEFAULT_TRIES);
    await this.#settle((context) =>
      spent
        ? this.#failForGood(context, message, error)
        : this.#sendAgain(context, failures, (failures - 1) ** 3),
    );
  }

  async #failForGood(context: Context, message: string, error: unknown): Promise<void> {
    if (error !== undefined) {
      const { kind, frames } = faultOf(error);
      const fault = storable([kind, ...frames].join('\n  '));
      await context.db.updateTable('job').set({ fault }).where('id', '=', this.id).execute();
    }
    await this.#fail(context, message);
    onceCommitted(context, () =>
      this.#alert({ description: `The job ${this.job.name} failed on every try.`, error }),
    );
  }

  /** The component of `scan.run` is `scan`. */
  #alert(alert: Omit<Alert, 'component'> & Partial<Alert>): void {
    const { id, name, data, organisationId } = this.job;
    const { scanId } = Object(data) as { scanId?: unknown };
    raiseAlert(this.context.platform, {
      component: name.replace(/\..*/, ''),
      detail: `Job ${id} (${name}) of organisation ${organisationId}.`,
      scanId: typeof scanId === 'number' ? scanId : undefined,
      ...alert,
    });
  }

  async #settle(work: (context: Context) => Promise<void>): Promise<void> {
    try {
      await this.#transact(work);
    } catch (error) {
      if (error instanceof StaleAttempt) return;
      if (!(await this.#wasCutOff())) throw error;
      await this.#settle(work);
    }
  }

  async #succeed(context: Context): Promise<void> {
    if (this.job.title) await endJob(context, this.id, 'SUCCESS');
    else await context.db.deleteFrom('job').where('id', '=', this.id).execute();
  }

  async #fail(context: Context, message: string): Promise<void> {
    await endJob(context, this.id, 'FAILURE', storable(message));
    await this.definition.onFailure?.(context, this.job.data, storable(message));
  }

  async #sendAgain(
    context: Context,
    failures: number,
    delaySeconds = 0,
    step: string | null = null,
  ): Promise<void> {
    const { db, platform } = context;
    await db
      .updateTable('job')
      .set({ status: 'NOT_STARTED', failures, progress: 0, step, leaseTime: freshLease(delaySeconds) })
      .where('id', '=', this.id)
      .execute();
    // Under a key of its own, the message of a postponed job does not keep out one that wakes it.
    const key = step === null ? this.id : `${this.id} ${this.job.attempt}`;
    await platform.courier.send(db, this.definition.lane, this.id, delaySeconds, key);
    onceCommitted(context, () => platform.courier.emit('sent', this.definition.lane));
  }

  #log(error: unknown, message: string): void {
    this.context.platform.log.error({ err: error, job: this.job.name, jobId: this.id }, message);
  }
}
