import { RUN_STATES } from '@/domain/server-health';
import { version } from '../../../../../package.json';
import type { Context } from '../../../context';
import { builder } from '../../../graphql/builder';
import { requireStaff } from '../../accounts/staff';
import { fileStoreProblem, listQueues, type Queue } from './service';
import {
  databaseHealth,
  fileTotals,
  isBillingOn,
  listRuns,
  type DatabaseHealth,
  type FileTotals,
  type Run,
} from './store';

const BYTES = { description: 'In bytes.' };

const DatabaseType = builder.objectRef<DatabaseHealth>('DatabaseHealth').implement({
  fields: (t) => ({
    isEmbedded: t.exposeBoolean('isEmbedded'),
    version: t.exposeString('version'),
    size: t.exposeFloat('size', BYTES),
    milliseconds: t.exposeFloat('milliseconds', {
      description: 'How long the simplest query took just now.',
    }),
  }),
});

const FileStoreType = builder.objectRef<FileTotals>('FileStoreHealth').implement({
  fields: (t) => ({
    count: t.exposeInt('count'),
    size: t.exposeFloat('size', BYTES),
    folder: t.string({
      resolve: (_totals, _, { platform }) => platform.config.fileStore ?? platform.config.dataFolder,
    }),
    problem: t.string({
      nullable: true,
      description: 'Why a file could not be written just now.',
      resolve: (_totals, _, context) => fileStoreProblem(context),
    }),
  }),
});

const RunStateType = builder.enumType('ServerRunState', { values: RUN_STATES });

const RunType = builder.objectRef<Run>('ServerRun').implement({
  description: 'One server process, from its start to its end. Alerts name it by `universeId`.',
  fields: (t) => ({
    universeId: t.exposeInt('id'),
    state: t.expose('state', { type: RunStateType }),
    host: t.exposeString('host'),
    pid: t.exposeInt('pid'),
    version: t.exposeString('version'),
    isWorker: t.exposeBoolean('isWorker'),
    chromiumPath: t.exposeString('chromiumPath', { nullable: true }),
    diskFree: t.exposeFloat('diskFree', BYTES),
    diskSize: t.exposeFloat('diskSize', BYTES),
    startTime: t.expose('startTime', { type: 'DateTime' }),
    seenTime: t.expose('seenTime', { type: 'DateTime' }),
  }),
});

const QueueType = builder.objectRef<Queue>('JobQueue').implement({
  fields: (t) => ({
    lane: t.exposeString('lane'),
    slots: t.exposeInt('slots', { description: 'How many of its jobs one worker runs at once.' }),
    running: t.exposeInt('running'),
    waiting: t.exposeInt('waiting'),
    postponed: t.exposeInt('postponed', {
      description: 'Not yet due, such as a scan before its window, or held for an archived organisation.',
    }),
    failed: t.exposeInt('failed', { description: 'Neither retried nor discarded.' }),
    oldestWaitingTime: t.expose('oldestWaitingTime', { type: 'DateTime', nullable: true }),
  }),
});

const HealthType = builder.objectRef<Context>('ServerHealth').implement({
  fields: (t) => ({
    version: t.string({ resolve: () => version }),
    nodeVersion: t.string({ resolve: () => process.versions.node }),
    database: t.field({ type: DatabaseType, resolve: databaseHealth }),
    fileStore: t.field({ type: FileStoreType, resolve: fileTotals }),
    runs: t.field({ type: [RunType], description: 'At most 50: running, then newest.', resolve: listRuns }),
    queues: t.field({ type: [QueueType], resolve: listQueues }),
    isBillingOn: t.boolean({ resolve: isBillingOn }),
  }),
});

builder.queryField('serverHealth', (t) =>
  t.field({
    type: HealthType,
    description: 'For staff.',
    async resolve(_root, _args, context) {
      await requireStaff(context);
      return context;
    },
  }),
);
