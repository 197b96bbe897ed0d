import { nameOf } from '@/domain/asset';
import { LOOKUP_STATES, MONITOR_TRIGGERS, TARGET_STATES } from '@/domain/monitor';
import { holds } from '@/domain/roles';
import { can } from '../../access';
import { hasFeature } from '../../entitlement';
import { batchOne } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { loadUser, OrganisationType, UserType } from '../accounts/graphql-types';
import { StoreType } from '../assets/listings/graphql';
import { watchedListingsOf } from '../assets/listings/service';
import { assetsByIds } from '../assets/service';
import type { AssetScanPlan } from '../scans/asset-scan-service';
import { OptionsType } from '../scans/graphql-types';
import { ChoiceType } from '../ui-rules/graphql-shared';
import { latestRuns } from './run-store';
import { savedSearchNames } from './store';
import type { Monitor, MonitorRun, Target, Timing } from './tables';
import { tallies, type Tally } from './target-store';
import { describeTiming, runsFrom } from './timing';

const RUNS_SHOWN = 5;

const loadLatestRun = batchOne(latestRuns, (run) => run.monitorId);
const loadWatched = batchOne(watchedListingsOf, (listing) => listing.assetId);
const loadTally = batchOne(tallies, (tally) => tally.runId);
const loadSavedSearch = batchOne(savedSearchNames, (search) => search.id);

builder.objectField(OrganisationType, 'canCreateMonitoringRule', (t) =>
  t.boolean({ description: 'Whether the caller may.', resolve: ({ role }) => holds(role, 'WRITE') }),
);

builder.queryField('canCreateMonitoringRule', (t) =>
  t.boolean({
    description: "Whether both the caller's role and the organisation's plan allow it.",
    resolve: async (_root, _, context) => can(context.access, 'WRITE') && hasFeature(context, 'MONITORING'),
  }),
);

export const ScheduleType = builder
  .objectRef<Timing & { nextRunTime: Date; paused?: boolean }>('MonitorSchedule')
  .implement({
    fields: (t) => ({
      intervalMinutes: t.exposeInt('intervalMinutes', { nullable: true }),
      cron: t.exposeString('cron', { nullable: true }),
      timeZone: t.exposeString('timeZone'),
      description: t.string({ resolve: describeTiming }),
      nextRuns: t.field({
        type: ['DateTime'],
        description: `The next ${RUNS_SHOWN}, or none while paused.`,
        resolve: (timing) => (timing.paused ? [] : runsFrom(timing, timing.nextRunTime, RUNS_SHOWN)),
      }),
    }),
  });

const TallyType = builder.objectRef<Partial<Tally>>('MonitorTally').implement({
  description: 'Counts of assets.',
  fields: (t) =>
    Object.fromEntries(
      (['total', 'unfinished', 'scanned', 'failed', 'skipped', 'changed', 'failedLookups'] as const).map(
        (name) => [name, t.int({ resolve: (tally) => tally[name] ?? 0 })],
      ),
    ),
});

export const RunType = builder.objectRef<MonitorRun>('MonitorRun').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    trigger: t.expose('trigger', { type: builder.enumType('MonitorTrigger', { values: MONITOR_TRIGGERS }) }),
    startTime: t.expose('startTime', { type: 'DateTime' }),
    endTime: t.expose('endTime', { type: 'DateTime', nullable: true }),
    problem: t.exposeString('problem', { nullable: true }),
    tally: t.field({
      type: TallyType,
      resolve: async ({ id }, _, context) => (await loadTally(context, id)) ?? {},
    }),
  }),
});

export const TargetType = builder.objectRef<Target>('MonitorTarget').implement({
  description: 'What one run did about one asset.',
  fields: (t) => ({
    assetId: t.exposeInt('assetId'),
    name: t.exposeString('name'),
    state: t.expose('state', { type: builder.enumType('MonitorTargetState', { values: TARGET_STATES }) }),
    reason: t.exposeString('reason', { nullable: true }),
    changes: t.exposeStringList('changes'),
    scanId: t.exposeInt('scanId', { nullable: true }),
    lookup: t.expose('lookup', {
      type: builder.enumType('MonitorLookupState', { values: LOOKUP_STATES }),
      nullable: true,
      description: 'Of its store listing. Null if it has none to watch.',
    }),
    lookupNote: t.exposeString('lookupNote', { nullable: true }),
  }),
});

export const PlanType = builder.objectRef<AssetScanPlan>('AssetScanPlan').implement({
  fields: (t) => ({
    assetId: t.exposeInt('assetId'),
    name: t.exposeString('name'),
    urls: t.exposeStringList('urls'),
    networks: t.exposeStringList('networks'),
    options: t.field({
      type: OptionsType,
      description: "Taken over from the asset's earlier scans.",
      resolve: ({ model, route }) => ({ ...model?.options, ...route }),
    }),
    buildScanId: t.exposeInt('buildScanId', {
      nullable: true,
      description: 'The scan whose build is scanned again.',
    }),
    obstacle: t.exposeString('obstacle', { nullable: true, description: 'Why it cannot be scanned.' }),
    watchedStore: t.field({
      type: StoreType,
      nullable: true,
      description: 'The store that a run asks for its version.',
      resolve: async ({ assetId }, _, context) => (await loadWatched(context, assetId))?.store,
    }),
  }),
});

const NamedType = builder.objectRef<{ id: number; name: string }>('MonitorSubject').implement({
  fields: (t) => ({ id: t.exposeInt('id'), name: t.exposeString('name') }),
});

export const MonitorType = builder.objectRef<Monitor>('Monitor').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    paused: t.exposeBoolean('paused'),
    schedule: t.field({ type: ScheduleType, resolve: (monitor) => monitor }),
    scanProfile: t.exposeString('scanProfile'),
    agentKeys: t.exposeStringList('agentKeys', { nullable: true }),
    uiRules: t.expose('uiRules', { type: [ChoiceType] }),
    assetIds: t.exposeIntList('assetIds'),
    assets: t.field({
      type: [NamedType],
      description: 'Those of the chosen assets that still exist.',
      resolve: async ({ assetIds }, _, context) =>
        (await assetsByIds(context, assetIds)).map((asset) => ({ id: asset.id, name: nameOf(asset) })),
    }),
    savedSearch: t.field({
      type: NamedType,
      nullable: true,
      resolve: ({ savedSearchId }, _, context) => loadSavedSearch(context, savedSearchId),
    }),
    recipientIds: t.exposeIntList('recipientIds'),
    email: t.exposeBoolean('email'),
    author: t.field({
      type: UserType,
      nullable: true,
      description: 'Whoever saved it last. Its scans run with their permissions.',
      resolve: ({ authorId }, _, context) => loadUser(context, authorId),
    }),
    lastRun: t.field({
      type: RunType,
      nullable: true,
      resolve: ({ id }, _, context) => loadLatestRun(context, id),
    }),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
  }),
});
