import { sql } from 'kysely';
import { raiseAlert } from '../alerts';
import type { Platform } from '../context';
import { Attempt, takeJob } from './attempt';
import { LANES, type Lane } from './courier';
import type { JobDefinition, Schedule } from './definition';
import { notHeld } from './hold';
import { freshLease } from './jobs';
import type { Job } from './tables';
import { Turns } from './turns';

const RECOVERY_INTERVAL_MS = 10_000;

/** Runs jobs and schedules in this process, and picks up jobs that a dead process left behind. */
export class Worker {
  readonly #definitions: Map<string, JobDefinition>;
  readonly #running = new Set<Attempt>();
  /** Each lasts from the claim of a job to the end of its attempt. */
  readonly #takes = new Set<Promise<void>>();
  #recovery?: NodeJS.Timeout;
  #stopping = false;

  constructor(
    private readonly platform: Platform,
    definitions: readonly JobDefinition[],
    private readonly schedules: readonly Schedule[],
  ) {
    this.#definitions = new Map(definitions.map((definition) => [definition.name, definition]));
  }

  async start(): Promise<void> {
    const { courier, config } = this.platform;
    // The folder lock proves that no other process holds a lease in an embedded database.
    await this.#recover({ everyLease: !config.databaseUrl });
    this.#recovery = setInterval(() => {
      this.#recover({ everyLease: false }).catch((error: unknown) =>
        raiseAlert(this.platform, {
          component: 'worker',
          description: 'Abandoned jobs could not be recovered.',
          error,
        }),
      );
    }, RECOVERY_INTERVAL_MS);
    courier.on('revoked', (id) => [...this.#running].find((attempt) => attempt.id === id)?.abort());
    for (const lane of Object.keys(LANES) as Lane[]) await this.#serve(lane);
    for (const schedule of this.schedules) await this.#keep(schedule);
  }

  /** Running jobs go back to the queue, and the interruption is not held against them. */
  async stop(): Promise<void> {
    this.#stopping = true;
    clearInterval(this.#recovery);
    for (const lane of Object.keys(LANES)) await this.platform.courier.boss.offWork(lane);
    for (const attempt of this.#running) attempt.abort();
    await Promise.allSettled(this.#takes);
  }

  async #serve(lane: Lane): Promise<void> {
    const { courier } = this.platform;
    const names = [...this.#definitions.values()].flatMap((job) => (job.lane === lane ? [job.name] : []));
    const turns = new Turns(this.platform, names);
    const pollers: string[] = [];
    const wake = (): void => pollers.forEach((id) => courier.boss.notifyWorker(id));
    for (let slot = 0; slot < LANES[lane]; slot++) {
      const poller = await courier.boss.work<{ jobId: string }>(lane, async (messages) => {
        for (const { data } of messages) {
          // An unclaimed job is sent again when its lease runs out.
          if (this.#stopping) return;
          const take = this.#take(lane, turns, data.jobId).finally(() => this.#takes.delete(take));
          this.#takes.add(take);
          await take;
        }
        // Look again at once; pg-boss would wait out its polling interval.
        wake();
      });
      pollers.push(poller);
    }
    courier.on('sent', (sentTo) => sentTo === lane && wake());
  }

  async #keep({ name, cron, run }: Schedule): Promise<void> {
    const { courier } = this.platform;
    await courier.boss.schedule(name, cron, {}, { retryLimit: 0 });
    await courier.boss.work(name, { pollingIntervalSeconds: 15 }, () =>
      run(this.platform).catch((error: unknown) =>
        raiseAlert(this.platform, {
          component: 'schedule',
          description: `The schedule ${name} failed.`,
          error,
        }),
      ),
    );
  }

  /** The offered job, unless it is another organisation's turn. */
  async #claim(lane: Lane, turns: Turns, offeredId: string): Promise<Job | undefined> {
    const { courier, db, log } = this.platform;
    const names = [...this.#definitions.keys()];
    for (const id of await turns.before(offeredId)) {
      const job = await takeJob(this.platform, id, names);
      if (!job) continue;
      // Should this fail, the offered job is sent again when its lease runs out.
      await courier
        .giveWay(db, lane, offeredId, id)
        .catch((err: unknown) => log.warn({ err }, 'Could not put a job back in the queue'));
      return job;
    }
    return takeJob(this.platform, offeredId, names);
  }

  async #take(lane: Lane, turns: Turns, offeredId: string): Promise<void> {
    const job = await this.#claim(lane, turns, offeredId);
    const definition = job && this.#definitions.get(job.name);
    if (!job || !definition) return;
    const attempt = new Attempt(this.platform, job, definition);
    if (this.#stopping) attempt.abort();
    this.#running.add(attempt);
    const endTurn = turns.begin(job.organisationId);
    await attempt.run().finally(() => {
      endTurn();
      this.#running.delete(attempt);
    });
  }

  async #recover({ everyLease }: { everyLease: boolean }): Promise<void> {
    const { db, courier } = this.platform;
    const abandoned = await db
      .updateTable('job')
      .set({ leaseTime: freshLease() })
      .where('leaseTime', '<', sql<Date>`${sql.raw(everyLease ? `'infinity'` : 'now()')}`)
      .where(notHeld(courier.routes))
      .returningAll()
      .execute();
    for (const job of abandoned) {
      const definition = this.#definitions.get(job.name);
      if (!definition) continue;
      if (job.status === 'NOT_STARTED') await courier.send(db, definition.lane, job.id);
      else await new Attempt(this.platform, job, definition).giveUp();
    }
  }
}
