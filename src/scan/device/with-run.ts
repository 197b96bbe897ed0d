import { NO_DEVICE } from '@/domain/coverage-summary';
import type { Gathered, ReportProgress } from '@/facts/subject';
import type { Material } from '../material';
import type { AppTarget, ScanEvent, ScanPlan } from '../plan';
import { NO_ADB, withoutDevice } from './coverage';

/** Adds a run on a device to an app that has been read, or the reason why there is none. */
export async function withRun(
  app: Gathered,
  { adb, ...plan }: ScanPlan & { target: AppTarget },
  report: ReportProgress,
  emit: (event: ScanEvent) => void,
): Promise<Material['assets'][number]> {
  const { observation } = app;
  const isAsked = [plan.target.credentials, plan.target.hosts, plan.uiRules].some((list) => list?.length);
  const unused = `${NO_DEVICE} So the scan's hosts, test credentials and rules were not used.`;
  const {
    judged,
    logins = [],
    limits = [],
  } = adb
    ? await (await import('./run')).scanOnDevice({ ...plan, adb }, observation.app?.hosts ?? [], report, emit)
    : { judged: withoutDevice(NO_ADB), limits: isAsked ? [unused] : [] };
  const more = {
    ...(logins.length > 0 && { logins }),
    ...(limits.length > 0 && { limits: [...(observation.limits ?? []), ...limits] }),
  };
  return { ...app, judged, observation: { ...observation, ...more } };
}
