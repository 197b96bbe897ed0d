import { sql } from 'kysely';
import type { Context } from '../../context';

/** The unfinished jobs that have this name, or that one with this name led to. */
export async function countOpenJobs({ db, access }: Context, name: string): Promise<number> {
  const { count } = await db
    .selectFrom('job')
    .select(sql<number>`count(*)::int`.as('count'))
    .where('organisationId', '=', access.organisationId)
    .where('endTime', 'is', null)
    .where(sql<boolean>`jsonb_exists(cause -> 'trail', ${name})`)
    .executeTakeFirstOrThrow();
  return count;
}
