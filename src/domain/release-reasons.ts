// Why a build fails its release policy. Whatever could not be seen fails the rule that needed it.
import { needsFullScan } from './coverage-summary';
import type { AppSummary } from './observation';
import { ADDITION_KINDS, forbidsNew, newRatingOf, type ReleasePolicy } from './release-policy';
import type { Additions, Gap, Weighed } from './release-verdict';
import type { RiskRating } from './risk';
import { someOf } from './scan-words';
import { counted } from './wording';

export const REASON_KINDS = [
  'SCAN_NOT_DONE',
  'NEW_FINDINGS',
  'KNOWN_FINDINGS',
  'NEW_PERMISSIONS',
  'NEW_TRACKERS',
  'NEW_HOSTS',
  'BACK_END_FINDINGS',
  'CHECKS_NOT_RUN',
  'NOT_COMPARED',
] as const;

export interface Reason {
  kind: (typeof REASON_KINDS)[number];
  message: string;
}

const NAMED = 3;

type Judged = Weighed & { blocking: boolean };

export interface Grounds {
  app: AppSummary;
  checkCount: number;
  newFindings: Judged[];
  knownFindings: Judged[];
  additions: Additions;
  /** Those on the back ends that the reader may see. */
  backEndFindings: (Judged & { host: string })[];
  /** A back end that the reader may not see fails the policy. */
  hiddenBackEndFails: boolean;
  gaps: Gap[];
}

const blockers = <T extends { blocking: boolean }>(rows: T[]): T[] => rows.filter(({ blocking }) => blocking);

function some(names: string[]): string {
  const distinct = [...new Set(names)];
  return someOf(distinct.slice(0, NAMED), distinct.length);
}

export function ratedText(rating: RiskRating): string {
  return `rated ${rating.charAt(0)}${rating.slice(1).toLowerCase()}${rating === 'CRITICAL' ? '' : ' or worse'}`;
}

function findingReasons(grounds: Grounds, policy: ReleasePolicy): Reason[] {
  const reason = (
    kind: Reason['kind'],
    noun: string,
    rating: RiskRating | null,
    where: string,
    names: string[],
  ): Reason[] =>
    rating && names.length > 0
      ? [{ kind, message: `${counted(names.length, noun)} ${ratedText(rating)}${where}: ${some(names)}.` }]
      : [];
  const titles = (rows: Judged[]): string[] => blockers(rows).map(({ title }) => title);
  const hosts = blockers(grounds.backEndFindings).map(({ host }) => host);
  const hidden: Reason = {
    kind: 'BACK_END_FINDINGS',
    message: 'The app calls a back end that fails the policy, and whose owner’s assets are not shown here.',
  };
  return [
    ...reason('NEW_FINDINGS', 'new finding', newRatingOf(policy), '', titles(grounds.newFindings)),
    ...reason(
      'KNOWN_FINDINGS',
      'finding',
      policy.knownFindingRating,
      ' that the released build has too',
      titles(grounds.knownFindings),
    ),
    ...reason(
      'BACK_END_FINDINGS',
      'open finding',
      policy.backEndRating,
      ' on back ends that the app calls',
      hosts,
    ),
    ...(grounds.hiddenBackEndFails ? [hidden] : []),
  ];
}

const ADDITION_REASONS = {
  permission: 'NEW_PERMISSIONS',
  tracker: 'NEW_TRACKERS',
  host: 'NEW_HOSTS',
} as const;

function additionReasons({ additions }: Grounds, policy: ReleasePolicy): Reason[] {
  return ADDITION_KINDS.filter((kind) => forbidsNew(policy, kind)).flatMap((kind): Reason[] => {
    const added = additions[kind];
    if (!added) {
      const message = `The ${kind}s could not be compared: no scan of one of the two builds records them. Scan it again.`;
      return [{ kind: 'NOT_COMPARED', message }];
    }
    const names = blockers(added).map(({ name }) => name);
    const message = `${counted(names.length, `new ${kind}`)} without approval: ${some(names)}.`;
    return names.length > 0 ? [{ kind: ADDITION_REASONS[kind], message }] : [];
  });
}

function coverageReasons({ app, gaps, checkCount }: Grounds, policy: ReleasePolicy): Reason[] {
  const missed = blockers(gaps);
  const reasons: Reason[] = [];
  if (checkCount === 0) reasons.push({ kind: 'CHECKS_NOT_RUN', message: 'The scan ran no check.' });
  if (missed.length > 0) {
    const ids = some(missed.map(({ checkId }) => checkId));
    const advice = missed.some(needsFullScanGap) ? ' The policy asks for a Full Scan.' : '';
    const message = `${counted(missed.length, 'required check')} did not run in full: ${ids}.${advice}`;
    reasons.push({ kind: 'CHECKS_NOT_RUN', message });
  }
  const needsAllNames = policy.backEndRating !== null || policy.failOnNewHosts || policy.failOnNewTrackers;
  if (needsAllNames && (app.unread ?? app.encrypted)) {
    const message = 'Part of the build could not be read, so its hosts and trackers are not all known.';
    reasons.push({ kind: 'NOT_COMPARED', message });
  }
  return reasons;
}

function needsFullScanGap({ reason }: Gap): boolean {
  return needsFullScan({ outcome: 'not_run', reason });
}

/** Why the build fails. It passes when there is no reason. */
export function reasonsOf(grounds: Grounds, policy: ReleasePolicy): Reason[] {
  return [findingReasons, additionReasons, coverageReasons].flatMap((reasons) => reasons(grounds, policy));
}
