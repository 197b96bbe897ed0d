import { Refusal } from '@/domain/errors';
import { parseChoices, type TypedChoices } from '@/domain/ui-rule-input';
import { requirePermission, requireUser } from '../../access';
import { audit } from '../../audit';
import { asSystem, transact, type Context } from '../../context';
import { json } from '../../db/json';
import type { Page, Paging } from '../../db/paging';
import { requireFeature } from '../../entitlement';
import { requiredText } from '../../text-input';
import { readersOf } from '../accounts/member-service';
import { checkedAgentKeys } from '../agents/scan-service';
import { requireScansAllowed } from '../scans/safety-service';
import { requireChoices } from '../ui-rules/use-service';
import { tend } from './clock';
import { checkedReach, survey, type ReachInput, type Survey } from './reach';
import { advanceRun, startRun } from './run';
import { findRun, openRun, pageOfRuns } from './run-store';
import * as store from './store';
import type { Monitor, MonitorRun, MonitorValues, Target, Timing } from './tables';
import { pageOfTargets, stopWaitingTargets } from './target-store';
import { checkedTiming, firstRun, nextRun, type TimingInput } from './timing';

export interface MonitorInput extends ReachInput {
  name: string;
  schedule: TimingInput;
  recipientIds?: number[] | null;
  email?: boolean | null;
  agentKeys?: string[] | null;
  uiAutomationRuleInstances?: TypedChoices;
}

export function listMonitors(context: Context, paging: Paging): Promise<Page<Monitor>> {
  requirePermission(context.access, 'READ');
  return store.pageOfMonitors(context, paging);
}

export function getMonitor(context: Context, id: number): Promise<Monitor> {
  requirePermission(context.access, 'READ');
  return store.getMonitor(context, id);
}

export async function listRuns(
  context: Context,
  monitorId: number,
  paging: Paging,
): Promise<Page<MonitorRun>> {
  return pageOfRuns(context, (await getMonitor(context, monitorId)).id, paging);
}

export async function listTargets(context: Context, runId: number, paging: Paging): Promise<Page<Target>> {
  await getMonitor(context, (await findRun(context, runId))?.monitorId ?? 0);
  return pageOfTargets(context, runId, paging);
}

export async function previewReach(context: Context, input: ReachInput): Promise<Survey> {
  requirePermission(context.access, 'READ');
  return survey(context, await checkedReach(context, input));
}

/** With an id, as it would be for that monitor. */
export async function previewSchedule(
  context: Context,
  input: TimingInput,
  id?: number | null,
): Promise<Timing & { nextRunTime: Date }> {
  requirePermission(context.access, 'READ');
  const timing = checkedTiming(input);
  const before = id == null ? undefined : await store.getMonitor(context, id);
  return { ...timing, nextRunTime: firstRun(timing, new Date(), before) };
}

async function checkedRecipients(context: Context, ids: number[] | null | undefined): Promise<number[]> {
  const authorId = requireUser(context.access);
  if (!ids?.length) return [authorId];
  const readers = await readersOf(context, 'READ', authorId);
  if (!ids.every((id) => readers.some((reader) => reader.id === id)))
    throw new Refusal('Only members who may see the scans of all owners can be told of changes.');
  return [...new Set(ids)];
}

async function checkedValues(
  context: Context,
  input: MonitorInput,
  before?: Monitor,
): Promise<MonitorValues> {
  const name = requiredText('A name', input.name, 200);
  const timing = checkedTiming(input.schedule);
  const reach = await checkedReach(context, {
    ...input,
    scanProfile: input.scanProfile ?? before?.scanProfile,
  });
  const { plans, problem } = await survey(context, reach);
  if (plans.length < reach.assetIds.length) throw new Refusal('Asset not found', 'NOT_FOUND');
  if (problem) throw new Refusal(`${problem.split('.')[0]}. Narrow it, or split it between monitors.`);
  const uiRules = input.uiAutomationRuleInstances && (parseChoices(input.uiAutomationRuleInstances) ?? []);
  await requireChoices(context, uiRules ?? []);
  return {
    ...(uiRules && { uiRules: json(uiRules) }),
    ...timing,
    ...reach,
    name,
    authorId: requireUser(context.access),
    recipientIds: await checkedRecipients(context, input.recipientIds),
    email: input.email ?? true,
    agentKeys:
      input.agentKeys === undefined
        ? (before?.agentKeys ?? null)
        : ((await checkedAgentKeys(context, input.agentKeys)) ?? null),
    nextRunTime: firstRun(timing, new Date(), before),
  };
}

/** Saving a monitor is the caller's statement of authority over all that it reaches, which the audit row records. */
export async function createMonitor(outer: Context, input: MonitorInput): Promise<Monitor> {
  requirePermission(outer.access, 'WRITE');
  await requireFeature(outer, 'MONITORING');
  const values = await checkedValues(outer, input);
  return transact(outer, async (context) => {
    const { id } = await store.insertMonitor(context, values);
    await audit(context, 'monitor.create', { monitorId: id, ...values });
    await tend(asSystem(context), id, new Date());
    return store.getMonitor(context, id);
  });
}

function changeMonitor<Result>(
  outer: Context,
  id: number,
  change: (context: Context, monitor: Monitor) => Promise<Result>,
): Promise<Result> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => change(context, await store.getMonitor(context, id)));
}

/** What a run under way has not yet begun to scan is left alone. */
async function cutRunShort(context: Context, monitor: Monitor): Promise<void> {
  const run = await openRun(context, monitor.id);
  if (!run) return;
  await stopWaitingTargets(context, run.id);
  await advanceRun(asSystem(context), monitor, run);
}

export function updateMonitor(outer: Context, id: number, input: MonitorInput): Promise<Monitor> {
  return changeMonitor(outer, id, async (context, before) => {
    const values = await checkedValues(context, input, before);
    await audit(context, 'monitor.update', { monitorId: id, ...values });
    const monitor = await store.patchMonitor(context, id, values);
    if (
      monitor.savedSearchId !== before.savedSearchId ||
      String(monitor.assetIds) !== String(before.assetIds)
    )
      await cutRunShort(context, monitor);
    return monitor;
  });
}

/** Its author and schedule stay as they are. */
export function addToMonitor(outer: Context, id: number, assetId: number): Promise<Monitor> {
  return changeMonitor(outer, id, async (context, monitor) => {
    if (monitor.assetIds.includes(assetId)) return monitor;
    if (monitor.savedSearchId !== null) throw new Refusal(`"${monitor.name}" covers a saved search.`);
    const { assetIds } = await checkedReach(context, { assetIds: [...monitor.assetIds, assetId] });
    await audit(context, 'monitor.update', { monitorId: id, name: monitor.name, assetIds });
    return store.patchMonitor(context, id, { assetIds });
  });
}

export function pauseMonitor(outer: Context, id: number): Promise<Monitor> {
  return changeMonitor(outer, id, async (context, monitor) => {
    await audit(context, 'monitor.pause', { monitorId: id });
    await cutRunShort(context, monitor);
    return store.patchMonitor(context, id, { paused: true });
  });
}

/** Runs that fell in the pause are not made up. */
export function resumeMonitor(outer: Context, id: number): Promise<Monitor> {
  return changeMonitor(outer, id, async (context, monitor) => {
    await requireFeature(context, 'MONITORING');
    await audit(context, 'monitor.resume', { monitorId: id });
    if (!monitor.paused) return monitor;
    return store.patchMonitor(context, id, {
      paused: false,
      nextRunTime: nextRun(monitor, monitor.nextRunTime, new Date()),
    });
  });
}

export function runMonitor(outer: Context, id: number): Promise<MonitorRun> {
  return changeMonitor(outer, id, async (context, monitor) => {
    await requireFeature(context, 'MONITORING');
    await requireScansAllowed(context);
    const open = await openRun(context, id);
    if (open && !(await advanceRun(asSystem(context), monitor, open)).endTime)
      throw new Refusal('This monitor is running already.', 'CONFLICT');
    await audit(context, 'monitor.run', { monitorId: id });
    return startRun(asSystem(context), monitor, 'MANUAL');
  });
}

/** The scans that it started stay. */
export function deleteMonitor(outer: Context, id: number): Promise<void> {
  return changeMonitor(outer, id, async (context, { name }) => {
    await store.removeMonitor(context, id);
    await audit(context, 'monitor.delete', { monitorId: id, name });
  });
}
