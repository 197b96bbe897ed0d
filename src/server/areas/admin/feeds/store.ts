import { sql, type Updateable } from 'kysely';
import type { Context } from '../../../context';
import type { Feed } from '../../scans/knowledge-service';

/** How the latest attempt to fetch a feed went. */
export interface FeedCheck {
  name: string;
  checkTime: Date;
  /** When its source last gave this feed, or said that it had not changed. */
  successTime: Date | null;
  etag: string | null;
  problem: string | null;
}

declare module '../../../db/tables' {
  interface Tables {
    feedCheck: FeedCheck;
  }
}

export const FEED_COLUMNS = [
  'id',
  'name',
  'format',
  'source',
  'size',
  'summary',
  'userId',
  'importTime',
] as const;

export function allFeeds({ db }: Context): Promise<Feed[]> {
  return db.selectFrom('advisoryFeed').select(FEED_COLUMNS).orderBy('name').execute();
}

export function allChecks({ db }: Context): Promise<FeedCheck[]> {
  return db.selectFrom('feedCheck').selectAll().execute();
}

/** Notes the start of an attempt. Undefined if another began less than that long ago. */
export function claimCheck({ db }: Context, name: string, minutes: number): Promise<FeedCheck | undefined> {
  return db
    .insertInto('feedCheck')
    .values({ name, checkTime: sql`now()` })
    .onConflict((conflict) =>
      conflict
        .column('name')
        .doUpdateSet({ checkTime: sql`now()` })
        .where('feedCheck.checkTime', '<=', sql<Date>`now() - make_interval(mins => ${minutes})`),
    )
    .returningAll()
    .executeTakeFirst();
}

export async function updateCheck(
  { db }: Context,
  name: string,
  change: Updateable<FeedCheck>,
): Promise<void> {
  await db.updateTable('feedCheck').set(change).where('name', '=', name).execute();
}

/** Once staff have replaced or removed a feed, nothing that its source said holds for it. */
export async function forgetCheck({ db }: Context, name: string): Promise<void> {
  await db
    .deleteFrom('feedCheck')
    .where(sql`lower(name)`, '=', name.toLowerCase())
    .execute();
}
