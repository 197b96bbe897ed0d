import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { FEED_FORMATS, type FeedFormat } from '@/domain/advisory-feed';
import { Refusal } from '@/domain/errors';
import { FEED_SOURCES, feedsOfSource } from '@/domain/feed-source';
import { GUEST } from '../../../access';
import { raiseAlert } from '../../../alerts';
import { audit } from '../../../audit';
import { contextFor, type Context } from '../../../context';
import { storable } from '../../../db/json';
import type { Schedule } from '../../../queue/definition';
import { requireStaff } from '../../accounts/staff';
import { startBacklog } from '../../threats/feed-service';
import { serverWide } from '../as-staff';
import { fetchKevRecords } from './cve-fetch-service';
import { download } from './download';
import { saveFeed } from './service';
import { isFetched, readFeedStatuses } from './status-service';
import { allChecks, claimCheck, updateCheck, type FeedCheck } from './store';

const RETRY_MINUTES = 60;

/** A failure leaves the feed as it was, and is noted with the reason. */
async function fetchFeed(context: Context, format: FeedFormat, { name, etag }: FeedCheck): Promise<void> {
  const folder = await mkdtemp(path.join(tmpdir(), 'glacis-feed-'));
  try {
    const saved = path.join(folder, 'feed');
    if (format === 'cve') await fetchKevRecords(context);
    const file = format !== 'cve' && (await download(context.platform.config, { format, name, etag }, saved));
    if (file) await saveFeed(context, { name, format }, [{ ...file, path: saved }]);
    await updateCheck(context, name, {
      successTime: new Date(),
      etag: file ? file.etag : etag,
      problem: null,
    });
  } catch (error) {
    const isKnown = error instanceof Refusal;
    if (!isKnown)
      raiseAlert(context.platform, {
        component: 'schedule',
        description: 'A feed could not be read.',
        error,
      });
    const problem = isKnown ? storable(error.message) : 'Glacis failed. See the production alerts.';
    await updateCheck(context, name, { problem });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export const fetchDueFeeds: Schedule = {
  name: 'feeds.fetch',
  cron: '* * * * *',
  async run(platform) {
    const context = contextFor(platform, GUEST);
    for (const format of FEED_FORMATS.filter((one) => isFetched(platform.config, one))) {
      const checks = await allChecks(context);
      for (const name of feedsOfSource(format)) {
        const last = checks.find((check) => check.name === name);
        // An attempt that was cut off has no success after it.
        const wentWell = last?.successTime && !last.problem && last.successTime >= last.checkTime;
        const minutes = wentWell ? FEED_SOURCES[format].everyHours * 60 : RETRY_MINUTES;
        const check = isFetched(platform.config, format) && (await claimCheck(context, name, minutes));
        if (check) await fetchFeed(context, format, check);
      }
    }
    // Once for the whole round, so that people get one notice of it.
    await startBacklog(platform);
  },
};

/** Gives the reasons why feeds stayed as they were. */
export async function fetchNow(outer: Context, format: FeedFormat): Promise<string[]> {
  await requireStaff(outer);
  const context = serverWide(outer);
  const { config } = context.platform;
  await audit(context, 'admin.feed-fetch', { source: format });
  if (!isFetched(config, format))
    return [
      config.offline
        ? 'The server runs with --offline, so it fetches nothing. Import the file instead.'
        : `${FEED_SOURCES[format].label} is off. Switch it on under Outside services, or start the server with --source ${format}.`,
    ];
  for (const name of feedsOfSource(format)) {
    const check = await claimCheck(context, name, 0);
    if (check) await fetchFeed(context, format, check);
  }
  await startBacklog(context.platform);
  return (await readFeedStatuses(context)).flatMap((status) =>
    status.format === format ? status.problems : [],
  );
}
