import { hash } from 'node:crypto';
import { FEED_FORMATS, MAX_FEEDS, type FeedFormat, type FeedSummary } from '@/domain/advisory-feed';
import { Refusal } from '@/domain/errors';
import { FEED_SOURCES, feedsOfSource } from '@/domain/feed-source';
import type { NamedFile } from '@/gather/archive';
import type { PackedFeed } from '@/scan/advisories/feed-lines';
import { audit } from '../../../audit';
import { transact, type Context } from '../../../context';
import { json, storable } from '../../../db/json';
import { lockUntilCommit } from '../../../db/lock';
import { requiredText } from '../../../text-input';
import { requireStaff } from '../../accounts/staff';
import { readPackedFeed } from '../../scans/import-reading';
import type { Feed } from '../../scans/knowledge-service';
import { addBacklog, startBacklog } from '../../threats/feed-service';
import { changeAsStaff, serverWide } from '../as-staff';
import { allFeeds, FEED_COLUMNS, forgetCheck } from './store';

const MAX_NAME_LENGTH = 100;
/** KEV and EPSS only grow, but for a few entries. A CSV cut at the end of a line shows it in no other way. */
const LEAST_SHARE = 0.98;

export type FeedFile = NamedFile & { size: number };

export async function listFeeds(context: Context): Promise<Feed[]> {
  await requireStaff(context);
  return allFeeds(context);
}

const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

const sourceOf = (name: string): FeedFormat | undefined =>
  FEED_FORMATS.find((format) => feedsOfSource(format).some((own) => isSame(own, name)));

function requireNoWorse({ name, format, summary: old }: Feed, { newestTime, advisories }: FeedSummary): void {
  const when = (time: string): string => `${time.slice(0, 16).replace('T', ' ')} UTC`;
  const advice = 'To use it anyway, remove that feed first.';
  if (newestTime < old.newestTime)
    throw new Refusal(
      `It dates from ${when(newestTime)}, and so is older than the feed ${name}, from ${when(old.newestTime)}. ${advice}`,
    );
  if (format === 'epss' && advisories < old.advisories * LEAST_SHARE)
    throw new Refusal(
      `It seems cut short: it has ${advisories} of the ${old.advisories} scores in the feed ${name}. ${advice}`,
    );
}

/** Replaces the feed of that name, and only once all of the files have been read. */
export async function saveFeed(
  outer: Context,
  { name, format }: Pick<Feed, 'name' | 'format'>,
  files: FeedFile[],
): Promise<Feed> {
  const source = storable(files.map((file) => file.name.slice(0, MAX_NAME_LENGTH)).join(', '));
  const size = files.reduce((sum, file) => sum + file.size, 0);
  return storeFeed(outer, { name, format, source, size }, await readPackedFeed(files, format));
}

export function storeFeed(
  outer: Context,
  origin: Pick<Feed, 'name' | 'format' | 'source' | 'size'>,
  { packed, summary }: PackedFeed,
): Promise<Feed> {
  const { name, format } = origin;
  const values = {
    ...origin,
    summary: json(summary),
    hash: hash('sha256', packed),
    packed: Buffer.from(packed),
    userId: outer.access.userId,
    importTime: new Date(),
  };
  return transact(serverWide(outer), async (context) => {
    const { db } = context;
    await lockUntilCommit(db, 'feeds');
    const feeds = await allFeeds(context);
    const old = feeds.find((feed) => isSame(feed.name, name));
    const taken = old?.format ?? sourceOf(name) ?? format;
    if (taken !== format) throw new Refusal(`The name ${name} is that of a feed in another format.`);
    if (old) requireNoWorse(old, summary);
    else if (!sourceOf(name) && feeds.filter((feed) => !sourceOf(feed.name)).length >= MAX_FEEDS)
      throw new Refusal(`A server holds at most ${MAX_FEEDS} feeds. Replace or remove one.`);
    await audit(context, 'admin.feed-import', {
      name,
      source: values.source,
      advisories: summary.advisories,
    });
    await addBacklog(context, format);
    const saving = old
      ? db.updateTable('advisoryFeed').set(values).where('id', '=', old.id).returning(FEED_COLUMNS)
      : db.insertInto('advisoryFeed').values(values).returning(FEED_COLUMNS);
    return saving.executeTakeFirstOrThrow();
  });
}

export async function importFeed(
  context: Context,
  format: FeedFormat,
  typedName: string,
  files: FeedFile[],
): Promise<Feed> {
  await requireStaff(context);
  const { isSingle, label } = FEED_SOURCES[format];
  const name = isSingle ? label : requiredText('The name', typedName, MAX_NAME_LENGTH);
  const feed = await saveFeed(context, { name, format }, files).catch((error: unknown) => {
    throw error instanceof Refusal ? new Refusal(`${error.message} No feed was changed.`) : error;
  });
  await forgetCheck(context, name);
  await startBacklog(context.platform);
  return feed;
}

export async function deleteFeed(outer: Context, id: number): Promise<void> {
  await changeAsStaff(outer, async (context) => {
    const feed = await context.db
      .deleteFrom('advisoryFeed')
      .where('id', '=', id)
      .returning(['name', 'format'])
      .executeTakeFirst();
    if (!feed) throw new Refusal('Feed not found', 'NOT_FOUND');
    await forgetCheck(context, feed.name);
    await audit(context, 'admin.feed-delete', feed);
    await addBacklog(context, feed.format);
  });
  await startBacklog(outer.platform);
}
