// The part of a Full Scan that runs an Android app.
import type { Judgement } from '@/checks/judge';
import type { AgentLog } from '@/domain/agent-log';
import { NO_DEVICE } from '@/domain/coverage-summary';
import type { DeviceLimits } from '@/domain/device';
import { Refusal } from '@/domain/errors';
import type { Observation } from '@/domain/observation';
import { someOf } from '@/domain/scan-words';
import { counted } from '@/domain/wording';
import type { ReportProgress } from '@/facts/subject';
import { runApp, type AppRun } from '@/gather/device/run-app';
import { withAppOnDevice, type SessionPlan } from '@/gather/device/session';
import { createAgentLog } from '../agent-log';
import type { AppTarget, ScanEvent, ScanPlan } from '../plan';
import { withoutDevice } from './coverage';
import { judgeRun, notesOf } from './judge-run';

const LINES_PER_EVENT = 1000;
const CONTROLS_NAMED = 20;

export type DevicePlan = Pick<ScanPlan, 'scope' | 'uiRules' | 'keepsRecords'> & {
  adb: string;
  target: AppTarget;
  limits?: Partial<DeviceLimits>;
};

export interface DeviceResult extends Pick<Observation, 'logins' | 'limits'> {
  judged: Judgement;
}

export function sessionPlanOf({ adb, target, scope, uiRules = [], limits }: DevicePlan): SessionPlan {
  const credentials = [...(target.credentials ?? []), ...uiRules.flatMap((rule) => rule.credentials)];
  return { adb, app: target, scope, hosts: target.hosts ?? [], credentials, limits };
}

function loginOf({ target, uiRules = [] }: DevicePlan): string | undefined {
  const accounts = (target.credentials ?? []).flatMap(({ kind, label }) =>
    kind === 'loginPassword' ? label : [],
  );
  const rules = uiRules.map(({ name, purpose, login = name }) => (purpose === 'login' ? login : name));
  return [...new Set([...accounts, ...rules])].sort().join(' + ') || undefined;
}

function logRun({ device, exploration: { screens, avoided } }: AppRun, log: AgentLog): void {
  const name = [device.model, `Android ${device.release}`].filter(Boolean).join(', ');
  log.info(`The app showed ${counted(screens, 'screen')} on ${device.serial} (${name}).`);
  const labels = [...avoided].slice(0, CONTROLS_NAMED).map((label) => `"${label}"`);
  if (labels.length > 0)
    log.info(`Left alone, as they may delete, pay or log out: ${someOf(labels, avoided.size)}.`);
}

/** A device that cannot be had fails no scan: the checks then say that they did not run. */
export async function scanOnDevice(
  plan: DevicePlan,
  namedHosts: string[],
  report: ReportProgress,
  send: (event: ScanEvent) => void,
): Promise<DeviceResult> {
  const emit = plan.keepsRecords ? send : (): void => undefined;
  const log = createAgentLog((entry) => emit({ type: 'log', entry }));
  const session = { ...sessionPlanOf(plan), namedHosts };
  const warnings: string[] = [];
  const listener: Parameters<typeof withAppOnDevice>[1] = {
    step: (text) => report(0, text),
    warn: (text) => warnings.push(text),
    record: (exchange) => emit({ type: 'exchanges', exchanges: [exchange] }),
  };
  try {
    return await withAppOnDevice(session, listener, async (open) => {
      const run = await runApp(open, {
        rules: plan.uiRules ?? [],
        credentials: plan.target.credentials ?? [],
        onNode: (node) => emit({ type: 'page', records: { node, lines: [], traces: [] } }),
        onStep: (words, fraction) => report(fraction, `On the device: ${words}`),
      });
      const { lines, traces } = run.log;
      for (let at = 0; at < lines.length; at += LINES_PER_EVENT)
        emit({ type: 'page', records: { lines: lines.slice(at, at + LINES_PER_EVENT), traces: [] } });
      emit({ type: 'page', records: { lines: [], traces: traces.slice(0, open.limits.stackTraces) } });
      logRun(run, log);
      const { findings, coverage } = await judgeRun(run, session.hosts, loginOf(plan));
      const masked = findings.map((one) => ({ ...one, evidence: open.redactor.deep(one.evidence) }));
      warnings.push(...notesOf(run, session.hosts));
      // The removal may still add to the warnings.
      return { judged: { findings: masked, coverage }, logins: run.exploration.logins, limits: warnings };
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { judged: withoutDevice(error.message), limits: [`${NO_DEVICE} ${error.message}`, ...warnings] };
  }
}
