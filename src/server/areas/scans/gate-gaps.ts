// Where a finished scan says too little for a pipeline to go on.
import { summariseCoverage, isGap, isExpectedGap } from '@/domain/coverage-summary';
import { ALL_CHECKS, sawNothing } from '@/domain/gate';
import { someOf } from '@/domain/scan-words';
import { counted } from '@/domain/wording';
import type { Scan } from './tables';
import type { ReportedAsset } from './report-store';

const NAMED = 3;

const some = (names: string[]): string => someOf(names.slice(0, NAMED), names.length);

function linesOf(parts: ReportedAsset[]): ReturnType<typeof summariseCoverage> {
  return summariseCoverage(parts.map(({ key, coverage }) => ({ target: key, coverage })));
}

/** Why the absence of findings proves nothing. Hosts of a range may be silent; a site that was named may not. */
export function doubtsOf(
  scan: Scan,
  parts: ReportedAsset[],
  withFindings: Set<number>,
  judges: boolean,
): string[] {
  if (scan.type === 'import') {
    const vouches = parts.some(({ coverage }) => coverage.length > 0);
    return judges && !vouches ? ['The report does not show that its tool ran to the end.'] : [];
  }
  const silent = parts.filter((part) => sawNothing(part, withFindings.has(part.assetId)));
  const logins = parts
    .flatMap(({ observation }) => observation.logins ?? [])
    .filter(({ outcome }) => outcome !== 'logged_in')
    .map(
      ({ label, outcome, detail }) =>
        `The login "${label}" ${outcome === 'lost' ? 'was lost' : 'failed'}. ${detail}`,
    );
  // Behind a refused login no check runs, though the site answered.
  if (silent.length === parts.length)
    return logins.length > 0 ? [...new Set(logins)] : ['The scan reached no target.'];
  const unreached =
    scan.type === 'web' ? parts.filter((part) => !part.observation.live || silent.includes(part)) : [];
  return [
    ...(unreached.length > 0 ? [`The scan did not reach ${some(unreached.map(({ key }) => key))}.`] : []),
    ...new Set(logins),
  ];
}

/** One sentence for each reason, since a single cause often stops dozens of checks. */
export function missedChecks(parts: ReportedAsset[], required: string[]): string[] {
  const lines = linesOf(parts);
  const all = required.includes(ALL_CHECKS);
  const byReason = new Map<string, Set<string>>();
  const note = (checkId: string, reason = ''): unknown =>
    byReason.set(reason, (byReason.get(reason) ?? new Set<string>()).add(checkId));
  for (const line of lines.filter(isGap))
    if (required.includes(line.checkId) || (all && !isExpectedGap(line))) note(line.checkId, line.reason);
  for (const checkId of required)
    if (!lines.some((line) => checkId === ALL_CHECKS || line.checkId === checkId))
      note(checkId, 'The scan has no such check.');
  return [...byReason].map(([reason, ids]) =>
    `Required, but not run in full: ${some([...ids])}. ${reason}`.trim(),
  );
}

export function notesOf(scan: Scan, parts: ReportedAsset[]): string[] {
  const gaps = new Set(
    linesOf(parts).flatMap((line) => (isGap(line) && !isExpectedGap(line) ? line.checkId : [])),
  );
  return [
    ...(gaps.size > 0 ? [`${counted(gaps.size, 'check')} did not run in full: ${some([...gaps])}.`] : []),
    ...(scan.notice ? [scan.notice] : []),
    ...(scan.importNotes?.warnings ?? []),
    ...new Set(parts.flatMap(({ observation }) => observation.limits ?? [])),
  ];
}
