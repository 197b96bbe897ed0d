import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { CompiledQuery, sql } from 'kysely';
import pg from 'pg';
import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import { messageOf } from '@/domain/errors';
import type { Database } from '../db/tables';

/** How many jobs of each lane one process runs at once. A long scan never holds up an event. */
export const LANES = { scans: 2, tasks: 2, events: 2, deliveries: 2 } as const;
export type Lane = keyof typeof LANES;

export interface Route {
  name: string;
  lane: Lane;
  /** The event that starts the job. */
  on?: string;
  /** It runs even while its organisation is archived, because it serves a person and not the organisation. */
  evenIfArchived?: boolean;
  /** Asked in the event's own transaction. False spares queueing a job that would have nothing to do. */
  wanted?(context: unknown, data: unknown): Promise<boolean>;
}

const RETRY_MS = 500;
const STOP_WAIT_MS = 5000;

/** No answer came, or PostgreSQL said that it is stopping, starting or full (classes 08 and 57P, and 53300). */
function isOutage(error: unknown): boolean {
  return !(error instanceof pg.DatabaseError) || /^(08|57P|53300)/.test(error.code ?? '');
}

/** Carries job ids to workers through pg-boss. All else about a job is in its own row. */
export class Courier extends EventEmitter<{ sent: [Lane]; revoked: [jobId: string] }> {
  readonly boss: PgBoss;
  #stopped = false;
  #isAway = false;

  constructor(
    private readonly pool: pg.Pool,
    private readonly log: Logger,
    readonly routes: readonly Route[],
    private readonly scheduleNames: readonly string[],
  ) {
    super();
    this.boss = new PgBoss({
      db: { executeSql: (text, values) => this.#execute(text, values) },
      archiveCompletedAfterSeconds: 600,
      deleteAfterHours: 1,
    });
    this.boss.on('error', (error) => log.error({ cause: error.message }, 'The job queue failed'));
  }

  /**
   * pg-boss settles a message without waiting for the write, whose failure would then end the process. So a statement
   * waits while the database is away, and for ever once the pool has closed.
   */
  async #execute(text: string, values: unknown[]): Promise<{ rows: unknown[] }> {
    while (!this.#stopped) {
      try {
        const result = await this.pool.query(text, values);
        if (this.#isAway) this.log.info('The database answers again');
        this.#isAway = false;
        return result;
      } catch (error) {
        if (!isOutage(error)) throw error;
        if (!this.#isAway) this.log.warn({ cause: messageOf(error) }, 'Waiting for the database');
        this.#isAway = true;
        await sleep(RETRY_MS);
      }
    }
    return new Promise(() => undefined);
  }

  /** Undefined for a job that another version of Glacis queued. */
  routeNamed(name: string): Route | undefined {
    return this.routes.find((route) => route.name === name);
  }

  async start(): Promise<void> {
    await this.boss.start();
    // The policy keeps one waiting message per job, so sending again is harmless.
    for (const name of Object.keys(LANES)) await this.boss.createQueue(name, { name, policy: 'short' });
    for (const name of this.scheduleNames) await this.boss.createQueue(name, { name, policy: 'stately' });
  }

  async stop(): Promise<void> {
    await Promise.race([this.boss.stop({ graceful: false }), sleep(STOP_WAIT_MS, undefined, { ref: false })]);
    this.#stopped = true;
  }

  /** Sends within the caller's transaction: a job whose cause rolled back is never delivered. */
  send(db: Database, lane: Lane, jobId: string, delaySeconds = 0, singletonKey = jobId): Promise<void> {
    return this.#send(db, lane, jobId, { singletonKey, startAfter: delaySeconds });
  }

  /** The offered job goes back to the head of its lane. The message of the one taken in its place could only wake it early. */
  async giveWay(db: Database, lane: Lane, offeredId: string, takenId: string): Promise<void> {
    await this.#send(db, lane, offeredId, { singletonKey: offeredId, priority: 1 });
    await sql`delete from pgboss.job
      where name = ${lane} and state = 'created' and data ->> 'jobId' = ${takenId}`.execute(db);
  }

  async #send(db: Database, lane: Lane, jobId: string, options: PgBoss.SendOptions): Promise<void> {
    const executeSql = (text: string, values: unknown[]): Promise<{ rows: unknown[] }> =>
      db.executeQuery(CompiledQuery.raw(text, values));
    await this.boss.send(
      lane,
      { jobId },
      { ...options, retryLimit: 0, expireInHours: 23, db: { executeSql } },
    );
  }
}
