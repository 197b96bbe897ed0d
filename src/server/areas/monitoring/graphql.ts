import { pageOf, type Paging } from '../../db/paging';
import { builder } from '../../graphql/builder';
import { pageType, PageInfoType, pagingArgs, payloadType, ResultType } from '../../graphql/common';
import { ChoiceInput } from '../ui-rules/graphql-shared';
import { MonitorType, PlanType, RunType, ScheduleType, TargetType } from './graphql-types';
import type { Survey } from './reach';
import * as service from './service';

const ScheduleInput = builder.inputType('MonitorScheduleInput', {
  description: 'Either an interval or a cron expression.',
  fields: (t) => ({
    intervalMinutes: t.int(),
    cron: t.string({ description: 'Five fields, such as `0 3 * * MON`.' }),
    timeZone: t.string({ description: 'Such as Europe/Berlin. UTC by default.' }),
  }),
});

const MonitorInput = builder.inputType('MonitorInput', {
  fields: (t) => ({
    name: t.string({ required: true }),
    schedule: t.field({ type: ScheduleInput, required: true }),
    assetIds: t.intList({ description: 'Either these, or a saved search.' }),
    savedSearchId: t.int({
      description: 'A rule whose context is AssetsSearch. It is evaluated at each run.',
    }),
    scanProfile: t.string({
      description:
        'Fast Scan for a new monitor. An app gets a Full Scan under either full profile, and else a Fast Scan.',
    }),
    agentKeys: t.stringList({
      description: 'The agents to run. Null, as for a new monitor, means all that are enabled at each run.',
    }),
    zone: t.string({
      description:
        "Its remote scanners run the scans, and hosts of other network zones are skipped. By default, each host's own zone.",
    }),
    scannerId: t.int({ description: 'Like `zone`, and this scanner has the first claim.' }),
    uiAutomationRuleInstances: t.field({
      type: [ChoiceInput],
      description: 'Each scan gets those that fit its target. Left out, they stay as they are.',
    }),
    recipientIds: t.intList({ description: 'The members to tell of changes. The caller by default.' }),
    email: t.boolean({ defaultValue: true, description: 'Tell them by e-mail too.' }),
  }),
});

const PreviewType = builder.objectRef<Survey & { paging: Paging }>('MonitorPreview').implement({
  fields: (t) => ({
    pageInfo: t.field({ type: PageInfoType, resolve: ({ plans, paging }) => pageOf(plans, paging).pageInfo }),
    plans: t.field({
      type: [PlanType],
      description: 'Those that cannot be scanned come first.',
      resolve: ({ plans, paging }) =>
        pageOf(
          plans.toSorted((a, b) => Number(!a.obstacle) - Number(!b.obstacle)),
          paging,
        ).rows,
    }),
    skipped: t.int({ resolve: ({ plans }) => plans.filter(({ obstacle }) => obstacle).length }),
    problem: t.exposeString('problem', { nullable: true }),
  }),
});

const MonitorResult = payloadType('MonitorResult', 'monitor', MonitorType);
const RunResult = payloadType('MonitorRunResult', 'run', RunType);
const MonitorPage = pageType('MonitorPage', 'monitors', MonitorType);
const RunPage = pageType('MonitorRunPage', 'runs', RunType);
const TargetPage = pageType('MonitorTargetPage', 'targets', TargetType);

const idArg = builder.args((t) => ({ monitorId: t.int({ required: true }) }));
const inputArg = builder.args((t) => ({ monitor: t.field({ type: MonitorInput, required: true }) }));
const AUTHORITY = "Calling it is the caller's statement of authority over all that the monitor reaches.";

builder.queryFields((t) => ({
  monitors: t.field({
    type: MonitorPage,
    args: pagingArgs,
    resolve: (_, paging, context) => service.listMonitors(context, paging),
  }),
  monitor: t.field({
    type: MonitorType,
    args: idArg,
    resolve: (_, { monitorId }, context) => service.getMonitor(context, monitorId),
  }),
  monitorRuns: t.field({
    type: RunPage,
    args: { ...idArg, ...pagingArgs },
    resolve: (_, args, context) => service.listRuns(context, args.monitorId, args),
  }),
  monitorTargets: t.field({
    type: TargetPage,
    args: { runId: t.arg.int({ required: true }), ...pagingArgs },
    resolve: (_, args, context) => service.listTargets(context, args.runId, args),
  }),
  previewSchedule: t.field({
    type: ScheduleType,
    args: {
      schedule: t.arg({ type: ScheduleInput, required: true }),
      monitorId: t.arg.int({ description: 'The monitor that would get it.' }),
    },
    resolve: (_, { schedule, monitorId }, context) => service.previewSchedule(context, schedule, monitorId),
  }),
  previewMonitor: t.field({
    type: PreviewType,
    description: 'What a run would scan now, and how.',
    args: {
      assetIds: t.arg.intList(),
      savedSearchId: t.arg.int(),
      scanProfile: t.arg.string(),
      zone: t.arg.string(),
      scannerId: t.arg.int(),
      ...pagingArgs,
    },
    resolve: async (_, args, context) => ({ ...(await service.previewReach(context, args)), paging: args }),
  }),
}));

builder.mutationFields((t) => ({
  createMonitor: t.field({
    type: MonitorResult,
    description: AUTHORITY,
    args: inputArg,
    resolve: (_, { monitor }, context) => service.createMonitor(context, monitor),
  }),
  updateMonitor: t.field({
    type: MonitorResult,
    description: AUTHORITY,
    args: { ...idArg, ...inputArg },
    resolve: (_, { monitorId, monitor }, context) => service.updateMonitor(context, monitorId, monitor),
  }),
  pauseMonitor: t.field({
    type: MonitorResult,
    args: idArg,
    resolve: (_, { monitorId }, context) => service.pauseMonitor(context, monitorId),
  }),
  resumeMonitor: t.field({
    type: MonitorResult,
    args: idArg,
    resolve: (_, { monitorId }, context) => service.resumeMonitor(context, monitorId),
  }),
  runMonitor: t.field({
    type: RunResult,
    args: idArg,
    resolve: (_, { monitorId }, context) => service.runMonitor(context, monitorId),
  }),
  deleteMonitor: t.field({
    type: ResultType,
    args: idArg,
    async resolve(_, { monitorId }, context) {
      await service.deleteMonitor(context, monitorId);
      return { result: true };
    },
  }),
}));
