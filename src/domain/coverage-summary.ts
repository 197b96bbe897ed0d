import { OUTCOMES, type Coverage, type Outcome } from './coverage';

/** The assets on which one check ended the same way. */
export interface CoverageLine {
  checkId: string;
  title?: string;
  outcome: Outcome;
  reason?: string;
  targets: string[];
}

/** Gaps come first. Nothing is merged across outcomes, so a pass on one asset never hides a gap on another. */
export function summariseCoverage(
  parts: readonly { target: string; coverage: readonly Coverage[] }[],
): CoverageLine[] {
  const lines = new Map<string, CoverageLine>();
  for (const { target, coverage } of parts) {
    for (const { checkId, title, outcome, reason } of coverage) {
      const key = JSON.stringify([checkId, outcome, reason]);
      const line = lines.get(key) ?? { checkId, title, outcome, reason, targets: [] };
      line.targets.push(target);
      lines.set(key, line);
    }
  }
  const rank = (line: CoverageLine): number => (isGap(line) ? -1 : OUTCOMES.indexOf(line.outcome));
  return [...lines.values()].sort((a, b) => rank(a) - rank(b));
}

interface Ending {
  outcome: Outcome;
  reason?: string | null;
}

/** A check that found something and gives a reason was cut short. */
export function isGap({ outcome, reason }: Ending): boolean {
  return outcome === 'not_run' || (outcome === 'found' && Boolean(reason));
}

export const NEEDS_FULL_SCAN = 'A Fast Scan does not follow data flow. Run a Full Scan.';

/** A check that the scan's profile leaves out, as against one that failed to run. */
export function needsFullScan({ reason }: Ending): boolean {
  return reason === NEEDS_FULL_SCAN;
}

/** Each starts a reason. The second is for what a well-protected build hides: its files, or its encrypted traffic. */
export const NO_DEVICE = 'The app did not run on a device.';
export const APP_KEPT_OUT = 'The app kept the scan out.';

export function isDeviceGap({ reason }: Pick<Ending, 'reason'>): boolean {
  return [NO_DEVICE, APP_KEPT_OUT].some((start) => reason?.startsWith(start));
}

/** A gap that is no fault of the scan. It is listed, but raises no warning and fails no gate unasked. */
export function isExpectedGap(ending: Ending): boolean {
  return needsFullScan(ending) || isDeviceGap(ending);
}

export const OUTCOME_LABELS: Record<Outcome, string> = {
  found: 'Found',
  not_run: 'Did not run',
  passed: 'Passed',
  not_applicable: 'Not applicable',
};

export function outcomeLabel(ending: Ending): string {
  return ending.outcome === 'found' && ending.reason ? 'Found, ran in part' : OUTCOME_LABELS[ending.outcome];
}

/** Each check counts once, under the first of `OUTCOMES` that it had on any asset. */
export function coverageTotals(lines: readonly { checkId: string; outcome: Outcome }[]): string {
  const counted = new Set<string>();
  const [found, notRun, passed, notApplicable] = OUTCOMES.map((outcome) => {
    const before = counted.size;
    for (const line of lines) if (line.outcome === outcome) counted.add(line.checkId);
    return counted.size - before;
  });
  return (
    `${counted.size} ${counted.size === 1 ? 'check' : 'checks'}: ${found} with findings, ${passed} passed, ` +
    `${notApplicable} not applicable, ${notRun} did not run.`
  );
}
