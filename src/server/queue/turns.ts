// Messages come oldest first, which would keep every organisation waiting behind one's backlog.
import { sql } from 'kysely';
import type { Platform } from '../context';
import { notHeld } from './hold';
import { freshLease } from './jobs';

/** How one worker has shared the slots of one lane among organisations. */
export class Turns {
  readonly #standings = new Map<number, { running: number; lastTurn: number }>();
  #turn = 0;

  constructor(
    private readonly platform: Platform,
    /** The jobs of the lane. */
    private readonly names: string[],
  ) {}

  /** Returns what to call when the job has ended. */
  begin(organisationId: number): () => void {
    const standing = this.#standings.get(organisationId) ?? { running: 0, lastTurn: 0 };
    this.#standings.set(organisationId, standing);
    standing.running++;
    standing.lastTurn = ++this.#turn;
    return () => void standing.running--;
  }

  /** First comes the organisation that holds the fewest slots, and among those the one that has waited longest for a turn. */
  #compare(one: number, other: number): number {
    const [a, b] = [this.#standings.get(one), this.#standings.get(other)];
    return (a?.running ?? 0) - (b?.running ?? 0) || (a?.lastTurn ?? 0) - (b?.lastTurn ?? 0);
  }

  /** The oldest due jobs of the organisations that come before the offered job's, in their order. */
  async before(offeredId: string): Promise<string[]> {
    const { db, courier } = this.platform;
    const heads = await db
      .selectFrom('job')
      .innerJoin('job as offered', (join) => join.onRef('offered.organisationId', '<>', 'job.organisationId'))
      .where('offered.id', '=', offeredId)
      .where('offered.status', '=', 'NOT_STARTED')
      .where('job.status', '=', 'NOT_STARTED')
      .where('job.name', '=', sql<string>`any(${this.names})`)
      .where('job.leaseTime', '<=', freshLease())
      .where(notHeld(courier.routes))
      .distinctOn('job.organisationId')
      .select(['job.id', 'job.organisationId', 'job.createdTime', 'offered.organisationId as offeredTo'])
      .orderBy('job.organisationId')
      .orderBy('job.createdTime')
      .execute();
    return heads
      .filter((head) => this.#compare(head.organisationId, head.offeredTo) < 0)
      .sort((a, b) => this.#compare(a.organisationId, b.organisationId) || +a.createdTime - +b.createdTime)
      .map(({ id }) => id);
  }
}
