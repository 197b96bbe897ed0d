// What the server's feeds mean for matching: when they change, and who must then be matched again.
import { sql } from 'kysely';
import type { FeedFormat } from '@/domain/advisory-feed';
import type { Context } from '../../context';
import type { Backlog } from './tables';

/** They rank threats, and name no versions. */
const URGENCY_FEEDS: FeedFormat[] = ['kev', 'epss'];

/** Changes whenever the content of any feed does. */
export async function feedsKey({ db }: Context): Promise<string> {
  const feeds = await db.selectFrom('advisoryFeed').select('hash').orderBy('hash').execute();
  return feeds.map(({ hash }) => hash).join();
}

/** Whether the server has a feed that can make a threat urgent. */
export async function hasUrgencyFeed({ db }: Context): Promise<boolean> {
  const feeds = db.selectFrom('advisoryFeed').select('id').where('format', 'in', URGENCY_FEEDS);
  return (await feeds.limit(1).execute()).length > 0;
}

/** Notes that every organisation with assets must be matched again. */
export async function addBacklog({ db }: Context, changed: FeedFormat): Promise<void> {
  await sql`
    insert into threat_backlog select id, false, ${!URGENCY_FEEDS.includes(changed)}::boolean from organisation
    where exists (select from asset where organisation_id = organisation.id)
    on conflict (organisation_id) do update set with_ranges = threat_backlog.with_ranges or excluded.with_ranges`.execute(
    db,
  );
}

export function allBacklog({ db }: Context): Promise<{ organisationId: number }[]> {
  return db.selectFrom('threatBacklog').select('organisationId').execute();
}

export function takeBacklog({ db, access }: Context): Promise<Backlog | undefined> {
  return db
    .deleteFrom('threatBacklog')
    .where('organisationId', '=', access.organisationId)
    .returning(['withFindings', 'withRanges'])
    .executeTakeFirst();
}
