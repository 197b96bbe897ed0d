import type { Check } from '@/checks/check';
import { judge } from '@/checks/judge';
import type { Gathered, ReportProgress } from '@/facts/subject';
import { identify } from './identity';
import type { ScanEvent, ScanPlan } from './plan';

interface Material {
  checks: readonly Check[];
  assets: Gathered[];
  close?: () => unknown;
}

/** The part of the progress bar that gathering fills. */
const GATHERING_SHARE = { android: 0.8, ios: 0.8, web: 0.9 };

/** Loads only the scanner of the plan's kind. */
async function gather({ target, scope }: ScanPlan, report: ReportProgress): Promise<Material> {
  switch (target.kind) {
    case 'android': {
      const { gatherAndroid } = await import('@/gather/android/gather');
      const { androidChecks } = await import('@/checks/android-checks');
      const { close, ...app } = await gatherAndroid(target, report);
      return { checks: androidChecks, assets: [app], close };
    }
    case 'ios': {
      const { gatherIos } = await import('@/gather/ios/gather');
      const { iosChecks } = await import('@/checks/ios-checks');
      return { checks: iosChecks, assets: [await gatherIos(target, report)] };
    }
    case 'web': {
      const { gatherWeb } = await import('@/gather/web/gather');
      const { webChecks } = await import('@/checks/web-checks');
      return { checks: webChecks, assets: await gatherWeb(target.urls, scope, report) };
    }
  }
}

/** Runs a plan in this thread. Everything but the scan process itself calls `scanInProcess` instead. */
export async function runScan(plan: ScanPlan, emit: (event: ScanEvent) => void): Promise<void> {
  let reached = 0;
  const reportWithin =
    (start: number, span: number): ReportProgress =>
    (fraction, step) => {
      reached = Math.max(reached, start + span * Math.min(fraction, 1));
      emit({ type: 'progress', fraction: reached, step });
    };

  const gathering = GATHERING_SHARE[plan.target.kind];
  const { checks, assets, close } = await gather(plan, reportWithin(0, gathering));
  try {
    const span = (1 - gathering) / assets.length;
    for (const [index, { asset, subjects, observation }] of assets.entries()) {
      const judged = await judge(checks, subjects, reportWithin(gathering + index * span, span));
      const findings = judged.findings.map((finding) => identify(asset, finding));
      emit({ type: 'result', result: { asset, observation, coverage: judged.coverage, findings } });
    }
  } finally {
    await close?.();
  }
}
