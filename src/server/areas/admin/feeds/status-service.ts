import { FEED_FORMATS, type FeedFormat } from '@/domain/advisory-feed';
import { FEED_SOURCES, feedsOfSource } from '@/domain/feed-source';
import { daysAfter } from '@/domain/remediation-policy';
import type { ServerConfig } from '../../../config';
import type { Context } from '../../../context';
import { allChecks, allFeeds } from './store';

export interface FeedStatus {
  format: FeedFormat;
  state: 'FRESH' | 'STALE' | 'MISSING';
  isFetched: boolean;
  count: number;
  /** The types of package that its feeds speak of. */
  ecosystems: string[];
  /** The moment of which its oldest feed speaks. */
  dataTime: Date | null;
  checkTime: Date | null;
  /** Why the latest fetches failed. They may name the operator's own addresses. */
  problems: string[];
}

export function isFetched({ offline, source = [] }: ServerConfig, format: FeedFormat): boolean {
  return !offline && source.includes(format);
}

/** The caller checks who asks. */
export async function readFeedStatuses(context: Context): Promise<FeedStatus[]> {
  const [allOfThem, attempts] = [await allFeeds(context), await allChecks(context)];
  return FEED_FORMATS.map((format) => {
    const { staleDays, parts } = FEED_SOURCES[format];
    const feeds = allOfThem.filter((feed) => feed.format === format);
    const checks = attempts.filter(({ name }) => feedsOfSource(format).includes(name));
    // An ecosystem may go weeks without an advisory, so its source's word that nothing is new counts.
    const times = feeds.map(({ name, summary, importTime }) => {
      const confirmed = parts && checks.find((check) => check.name === name)?.successTime;
      // Go's own repository dates no record.
      return Math.max(Date.parse(summary.newestTime) || importTime.getTime(), confirmed?.getTime() ?? 0);
    });
    // Feeds of CVE records add to each other, and an old record is no sign of neglect.
    const dataTime = feeds.length > 0 ? new Date(Math[format === 'cve' ? 'max' : 'min'](...times)) : null;
    const isOn = isFetched(context.platform.config, format);
    return {
      format,
      state: !dataTime ? 'MISSING' : daysAfter(dataTime, staleDays) < new Date() ? 'STALE' : 'FRESH',
      isFetched: isOn,
      count: feeds.reduce((sum, { summary }) => sum + summary.advisories, 0),
      ecosystems: [...new Set(feeds.flatMap(({ summary }) => summary.ecosystems))].sort(),
      dataTime,
      checkTime: checks.length > 0 ? new Date(Math.max(...checks.map(({ checkTime }) => +checkTime))) : null,
      problems: checks.flatMap(({ name, problem }) =>
        isOn && problem ? [parts ? `${name}: ${problem}` : problem] : [],
      ),
    };
  });
}
