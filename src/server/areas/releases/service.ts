import { buildLabel } from '@/domain/build';
import { Refusal } from '@/domain/errors';
import { newRatingOf, type ReleasePolicy } from '@/domain/release-policy';
import { reasonsOf, type Reason } from '@/domain/release-reasons';
import {
  additionsOf,
  fails,
  gapsOf,
  requireVerdictOf,
  type Additions,
  type Gap,
  type VerdictOutcome,
} from '@/domain/release-verdict';
import { needsFix } from '@/domain/risk';
import { isAppScan, isUnfinished, type ScanProgress } from '@/domain/scan';
import { requirePermission } from '../../access';
import type { Context } from '../../context';
import { markBuild } from '../scans/build-service';
import { getDoneScan } from '../scans/report-service';
import { getScan } from '../scans/scan-service';
import type { Build, Scan } from '../scans/tables';
import { standingOfBackEnds } from './back-ends';
import { readPolicy } from './policy-store';
import * as store from './verdict-store';

export type VerdictFinding = store.FindingRow & { blocking: boolean; host?: string };

/** A scan that is not done has only a reason. */
export interface Verdict {
  scan: Scan;
  policy: ReleasePolicy;
  outcome: VerdictOutcome;
  reasons: Reason[];
  appName?: string;
  version?: string;
  build?: Build;
  baseline?: store.Baseline & { label: string };
  newFindings: VerdictFinding[];
  knownFindings: VerdictFinding[];
  additions: Additions;
  backEnds: store.BackEndRow[];
  backEndFindings: VerdictFinding[];
  gaps: Gap[];
}

const NO_RESULTS: Record<ScanProgress, string> = {
  not_started: 'The scan has not started yet.',
  in_progress: 'The scan is still running.',
  stopped: 'The scan was stopped, so nothing is known of this build.',
  error: 'The scan failed, so nothing is known of this build.',
  done: 'The scan holds no app. It may have been deleted from the inventory.',
};

function withoutResults(scan: Scan, policy: ReleasePolicy): Verdict {
  return {
    scan,
    policy,
    outcome: isUnfinished(scan.progress) ? 'PENDING' : 'FAILED',
    reasons: [{ kind: 'SCAN_NOT_DONE', message: NO_RESULTS[scan.progress] }],
    newFindings: [],
    knownFindings: [],
    additions: { permission: null, tracker: null, host: null },
    backEnds: [],
    backEndFindings: [],
    gaps: [],
  };
}

/** Judged now, so it follows later triage, later scans of the back ends, and changes of the policy. */
export async function verdictOf(context: Context, scanId: number): Promise<Verdict> {
  const scan = await getScan(context, scanId);
  requireVerdictOf(scan);
  const policy = await readPolicy(context);
  const part = scan.progress === 'done' ? await store.appOfScan(context, scanId) : undefined;
  if (!part?.app) return withoutResults(scan, policy);
  const { app, coverage } = part;

  const build = scan.buildId === null ? undefined : await store.getBuild(context, scan.buildId);
  const baseline = await store.baselineOf(context, part.assetId, build);
  const releasedPart = baseline?.scanId ? await store.appOfScan(context, baseline.scanId) : undefined;
  const ids = { scanId, buildId: scan.buildId, baselineId: baseline?.id ?? null };
  const findings = (await store.findingsOfBuild(context, ids))
    .filter(({ risk }) => needsFix(risk))
    .map((finding) => ({
      ...finding,
      blocking: fails(finding, finding.isNew ? newRatingOf(policy) : policy.knownFindingRating),
    }));
  const grounds = {
    newFindings: findings.filter(({ isNew }) => isNew),
    knownFindings: findings.filter(({ isNew }) => !isNew),
    additions: additionsOf(app, baseline && (releasedPart?.app ?? null), policy),
    gaps: gapsOf(coverage, policy),
    ...(await standingOfBackEnds(context, app, policy)),
  };
  const reasons = reasonsOf({ ...grounds, app, checkCount: coverage.length }, policy);
  const builds = [build, baseline].filter((one) => one !== undefined);
  return {
    ...grounds,
    scan,
    policy,
    outcome: reasons.length === 0 ? 'PASSED' : 'FAILED',
    reasons,
    appName: app.label ?? app.id,
    version: build ? buildLabel(build, builds) : app.version,
    build,
    baseline: baseline && { ...baseline, label: buildLabel(baseline, builds) },
  };
}

/** For a pipeline, which knows its scan and not the build. The verdict is not asked. */
export async function releaseBuild(context: Context, scanId: number): Promise<Build> {
  requirePermission(context.access, 'WRITE');
  const scan = await getDoneScan(context, scanId);
  if (scan.buildId !== null) return markBuild(context, scan.buildId, 'RELEASED');
  throw new Refusal(
    isAppScan(scan.type) && scan.branch
      ? `A scan of the branch "${scan.branch}" makes no build. Scan the file on the main line, as with --branch main, and release that scan.`
      : 'This scan has no build of an app.',
  );
}
