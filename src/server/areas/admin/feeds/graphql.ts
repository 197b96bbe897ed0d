import { FEED_FORMATS } from '@/domain/advisory-feed';
import { FEED_SOURCES } from '@/domain/feed-source';
import { builder } from '../../../graphql/builder';
import { payloadType, ResultType } from '../../../graphql/common';
import { requireStaff } from '../../accounts/staff';
import type { Feed } from '../../scans/knowledge-service';
import { addressOf } from '../address-of';
import { fetchNow } from './fetch-service';
import { deleteFeed, importFeed, listFeeds } from './service';
import { readFeedStatuses, type FeedStatus } from './status-service';

const FormatType = builder.enumType('FeedFormat', { values: FEED_FORMATS });
const StateType = builder.enumType('FeedState', { values: ['FRESH', 'STALE', 'MISSING'] as const });

export const FeedStatusType = builder.objectRef<FeedStatus>('FeedStatus').implement({
  description: "The server's feeds of one format, together.",
  fields: (t) => ({
    format: t.expose('format', { type: FormatType }),
    label: t.string({ resolve: ({ format }) => FEED_SOURCES[format].label }),
    state: t.expose('state', { type: StateType }),
    isFetched: t.exposeBoolean('isFetched', { description: 'Whether its source is switched on.' }),
    count: t.exposeInt('count', { description: 'Of records.' }),
    dataTime: t.expose('dataTime', {
      type: 'DateTime',
      nullable: true,
      description: 'The moment of which it speaks. With several feeds, that of the oldest.',
    }),
    checkTime: t.expose('checkTime', { type: 'DateTime', nullable: true, description: 'Of the last fetch.' }),
    problems: t.exposeStringList('problems', { description: 'Why the last fetch changed nothing.' }),
  }),
});

const SkippedType = builder.objectRef<{ reason: string; count: number }>('SkippedAdvisories').implement({
  fields: (t) => ({ reason: t.exposeString('reason'), count: t.exposeInt('count') }),
});

const FeedType = builder.objectRef<Feed>('AdvisoryFeed').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    format: t.exposeString('format'),
    source: t.exposeString('source', { description: 'The files that it was read from.' }),
    size: t.exposeFloat('size', { description: 'Of those files, in bytes.' }),
    advisoryCount: t.int({ resolve: ({ summary }) => summary.advisories }),
    packageCount: t.int({ resolve: ({ summary }) => summary.packages }),
    ecosystems: t.stringList({ resolve: ({ summary }) => summary.ecosystems }),
    skipped: t.field({ type: [SkippedType], resolve: ({ summary }) => summary.skipped }),
    newestTime: t.field({
      type: 'DateTime',
      description: 'When its newest record was last modified.',
      resolve: ({ summary }) => new Date(summary.newestTime),
    }),
    importTime: t.expose('importTime', { type: 'DateTime' }),
    importedBy: t.string({ nullable: true, resolve: ({ userId }, _, context) => addressOf(context, userId) }),
  }),
});

const FetchResult = builder.objectRef<string[]>('FeedFetchResult').implement({
  fields: (t) => ({
    problems: t.stringList({
      description: 'Empty if every feed is up to date.',
      resolve: (problems) => problems,
    }),
  }),
});

const FeedResult = payloadType('AdvisoryFeedResult', 'feed', FeedType);

builder.queryField('advisoryFeeds', (t) =>
  t.field({
    type: [FeedType],
    description: 'For staff.',
    resolve: (_root, _args, context) => listFeeds(context),
  }),
);

builder.queryField('feedSources', (t) =>
  t.field({
    type: [FeedStatusType],
    description: 'For staff.',
    async resolve(_root, _args, context) {
      await requireStaff(context);
      return readFeedStatuses(context);
    },
  }),
);

builder.mutationFields((t) => ({
  fetchAdvisoryFeeds: t.field({
    type: FetchResult,
    description: 'For staff: fetches a source that is switched on, and answers when that is done.',
    args: { format: t.arg({ type: FormatType, required: true }) },
    resolve: (_root, { format }, context) => fetchNow(context, format),
  }),
  importAdvisoryFeed: t.field({
    type: FeedResult,
    description:
      'For staff: reads a feed from files, as OSV unless `format` says otherwise. It replaces the feed of that name. KEV and EPSS take no name.',
    args: {
      name: t.arg.string(),
      format: t.arg({ type: FormatType }),
      files: t.arg({ type: ['Upload'], required: true }),
    },
    resolve: (_root, { format, name, files }, context) =>
      importFeed(context, format ?? 'osv', name ?? '', files),
  }),
  deleteAdvisoryFeed: t.field({
    type: ResultType,
    description: 'For staff.',
    args: { feedId: t.arg.int({ required: true }) },
    async resolve(_root, { feedId }, context) {
      await deleteFeed(context, feedId);
      return { result: true };
    },
  }),
}));
