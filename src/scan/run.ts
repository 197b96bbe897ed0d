import { judge } from '@/checks/judge';
import type { AgentLogEntry } from '@/domain/agent-log';
import { compareRisk } from '@/domain/risk';
import type { Gathered, ReportProgress } from '@/facts/subject';
import { createAgentLog, entryFrom } from './agent-log';
import type { Crew } from './agents/crew';
import { identify } from './identity';
import type { Material } from './material';
import type { ScanEvent, ScanPlan } from './plan';
import { withSboms } from './sbom-merge';

type Emit = (event: ScanEvent) => void;

/** The part of the progress bar that gathering fills. */
const GATHERING_SHARE = { android: 0.8, ios: 0.8, web: 0.9, network: 0.95 };
/** Of that, the part that reading an app fills when it is also run. */
const READING_SHARE = 0.3;

/** Loads only the scanner of the plan's kind. */
async function gather(plan: ScanPlan, report: ReportProgress, emit: Emit, crew?: Crew): Promise<Material> {
  const { target, feeds = [] } = plan;
  const informed = async (app: Gathered): Promise<Material['assets'][number]> => ({
    ...(feeds.length > 0 ? await (await import('./advisories/of-app')).withFeeds(app, feeds) : app),
    byAgents: crew && (async () => (await import('./agents/in-app-scan')).judgeApp(crew, app)),
  });
  switch (target.kind) {
    case 'android': {
      const { gatherAndroid } = await import('@/gather/android/gather');
      const { androidAppChecks } = await import('@/checks/android-app-checks');
      const share = plan.adb && plan.profile === 'Full Scan' ? READING_SHARE : 1;
      const reading: ReportProgress = (fraction, step) => report(share * fraction, step);
      const { close, ...read } = await withSboms(target, () => gatherAndroid(target, reading, plan.profile));
      const app = await informed(read);
      if (plan.profile !== 'Full Scan') return { checks: androidAppChecks, assets: [app], close };
      const { withRun } = await import('./device/with-run');
      const running: ReportProgress = (fraction, step) => report(share + (1 - share) * fraction, step);
      return {
        checks: androidAppChecks,
        assets: [await withRun(app, { ...plan, target }, running, emit)],
        close,
      };
    }
    case 'ios': {
      const { gatherIos } = await import('@/gather/ios/gather');
      const { iosAppChecks } = await import('@/checks/ios-app-checks');
      const app = await withSboms(target, () => gatherIos(target, report));
      return { checks: iosAppChecks, assets: [await informed(app)] };
    }
    case 'web': {
      const { scanWeb } = await import('./web');
      return scanWeb({ ...plan, target }, report, {
        crew,
        record: (exchanges) => emit({ type: 'exchanges', exchanges }),
        ...(plan.keepsRecords && {
          recordPage: (records) => emit({ type: 'page', records }),
          log: createAgentLog((entry) => emit({ type: 'log', entry })),
        }),
      });
    }
    case 'network': {
      const { scanNetwork } = await import('./network');
      return scanNetwork({ ...plan, target }, report, undefined, crew);
    }
  }
}

/** Runs a plan in this thread. Everything but the scan process itself calls `scanInProcess` instead. */
export async function runScan(plan: ScanPlan, emit: Emit): Promise<void> {
  if (plan.trial) return (await import('./trial')).runTrial(plan, emit);
  let [reached, current] = [0, ''];
  function begin(step: string): AgentLogEntry | undefined {
    if (!plan.keepsRecords || step === current) return undefined;
    current = step;
    return entryFrom(begin, 'INFO', step);
  }
  const advance = (fraction: number, step: string, begun?: AgentLogEntry): void => {
    reached = Math.max(reached, fraction);
    emit({ type: 'progress', fraction: reached, step, begun });
  };

  const gathering = GATHERING_SHARE[plan.target.kind];
  const report: ReportProgress = (fraction, step) =>
    advance(gathering * Math.min(fraction, 1), step, begin(step));
  const log = createAgentLog((entry) => emit({ type: 'log', entry }));
  const crew = plan.agents?.length ? await (await import('./agents/crew')).openCrew(plan, log) : undefined;
  const { checks, assets, close } = await gather(plan, report, emit, crew);
  try {
    const span = (1 - gathering) / assets.length;
    for (const [
      index,
      { asset, subjects, observation, login, moreChecks = [], judged: apart, byAgents },
    ] of assets.entries()) {
      const judged = await judge([...checks, ...moreChecks], subjects, (fraction, step) =>
        advance(gathering + span * (index + fraction), step, begin('Running the checks')),
      );
      if (byAgents) {
        if (plan.target.kind !== 'web') advance(reached, 'Running the agents', begin('Running the agents'));
        const more = await byAgents();
        judged.findings = [...judged.findings, ...more.findings].sort((a, b) => compareRisk(a.risk, b.risk));
        judged.coverage = [...judged.coverage, ...more.coverage];
      }
      const findings = [...judged.findings, ...(apart?.findings ?? [])].map((finding) =>
        identify(asset, finding),
      );
      const own = login ? judged.coverage.map((one) => ({ ...one, login })) : judged.coverage;
      const coverage = [...own, ...(apart?.coverage ?? [])];
      emit({ type: 'result', result: { asset, observation, coverage, findings } });
    }
  } finally {
    await close?.();
  }
}
