import { portRunArea, portsOfArea, type PortRun } from './place';

export const OUTCOMES = ['found', 'not_run', 'passed', 'not_applicable'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What one check did on one asset in one scan. */
export interface Coverage {
  checkId: string;
  /** For an agent's check, which is in no catalogue. */
  title?: string;
  outcome: Outcome;
  /** Why it did not run or apply; with `found`, why the work was cut short or blocked. */
  reason?: string;
  /** The areas (see `areaOf`) that the check examined in full. */
  examined: string[];
  /** For an import, which lists its targets and not each place that the tool looked at. */
  within?: Reach[];
  /** For an import from another tracker: the `dna` of each finding that it records as fixed. */
  fixed?: string[];
  /** The login under which it looked. Absent for an anonymous look. */
  login?: string;
  /** Stands for the values of an agent's arguments. Absent if it takes none. */
  argumentsDigest?: string;
}

/** How a check looked. A look of another kind may miss a flaw that is still there. */
export interface Conditions {
  login?: string | null;
  argumentsDigest?: string | null;
}

/** Stands in `Coverage.checkId` for all the rules of an imported tool. */
export const EVERY_RULE = '*';

export type Reach =
  | { kind: 'asset' }
  | { kind: 'origin'; origin: string }
  /** `ports` is a list such as `22,80-90`. */
  | { kind: 'ports'; transport: string; ports: string };

function reaches(reach: Reach, area: string): boolean {
  if (reach.kind === 'asset') return true;
  if (reach.kind === 'origin')
    return area === `origin ${reach.origin}` || area.startsWith(`url ${reach.origin}/`);
  const [, port, transport] = /^port (\d+)\/(\w+)$/.exec(area) ?? [];
  if (transport !== reach.transport) return false;
  return reach.ports.split(',').some((range) => {
    const [first, last = first] = range.split('-');
    return Number(port) >= Number(first) && Number(port) <= Number(last);
  });
}

function runOf(area: string): PortRun | undefined {
  return area.startsWith('port ') ? portsOfArea(area) : undefined;
}

function inExaminedPort(examined: readonly string[], area: string): boolean {
  const [port] = portsOfArea(area) ?? [];
  if (port === undefined) return false;
  return examined.map(runOf).some((run) => run && port >= run[0] && port <= run[1]);
}

/** What is left of an area that is a run of ports, once other runs are taken out. */
function withoutPorts(area: string, taken: readonly PortRun[]): string[] {
  const run = runOf(area);
  if (!run) return [area];
  let left = [run];
  for (const [from, to] of taken) {
    left = left
      .flatMap(([first, last]): PortRun[] => [
        [first, Math.min(last, from - 1)],
        [Math.max(first, to + 1), last],
      ])
      .filter(([first, last]) => first <= last);
  }
  return left.map(portRunArea);
}

/** Whether the absence of a finding from this scan proves it fixed. */
export function covers(coverage: Coverage | undefined, area: string, foundUnder: Conditions = {}): boolean {
  if (!coverage || coverage.login !== (foundUnder.login ?? undefined)) return false;
  if (coverage.argumentsDigest !== (foundUnder.argumentsDigest ?? undefined)) return false;
  if (coverage.examined.includes(area) || inExaminedPort(coverage.examined, area)) return true;
  return (coverage.within ?? []).some((reach) => reaches(reach, area));
}

/**
 * Joins a check's results on several subjects of one asset, such as pages. The outcome is the first in
 * `OUTCOMES` that occurs, so a gap never reads as a pass. An area counts as examined only if no subject
 * that shares it was missed: `/users/17` cannot vouch for a blocked `/users/18`.
 */
export function mergeCoverage(checkId: string, results: readonly SubjectCoverage[]): Coverage {
  const outcome = OUTCOMES.find((one) => results.some((result) => result.outcome === one)) ?? 'not_run';
  const gaps = results.filter((result) => !result.complete);
  const missed = new Set(gaps.flatMap((result) => result.areas));
  const missedPorts = [...missed].map(runOf).filter((run) => run !== undefined);
  const seen = results.flatMap((result) => result.areas).filter((area) => !missed.has(area));
  const examined = [...new Set(seen.flatMap((area) => withoutPorts(area, missedPorts)))];
  const reason = (outcome === 'not_applicable' ? results : gaps)[0]?.reason;
  return { checkId, outcome, ...(reason !== undefined && { reason }), examined };
}

export interface SubjectCoverage {
  outcome: Outcome;
  reason?: string;
  areas: readonly string[];
  complete: boolean;
}
