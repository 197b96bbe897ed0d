// Weighs a build's findings, additions and gaps by a release policy.
import type { Coverage } from './coverage';
import { isDeviceGap, isGap, needsFullScan } from './coverage-summary';
import { Refusal } from './errors';
import type { AppSummary } from './observation';
import { approverOf, forbidsNew, type AdditionKind, type ReleasePolicy } from './release-policy';
import { isAtLeast, type RiskRating } from './risk';
import { isAppScan } from './scan';
import type { Dismissal } from './ticket';

export const VERDICT_OUTCOMES = ['PASSED', 'FAILED', 'PENDING'] as const;
export type VerdictOutcome = (typeof VERDICT_OUTCOMES)[number];

/** A verdict's lists are cut here, with what fails it first. It is judged on the whole. */
export const MAX_VERDICT_ROWS = 200;

export const verdictPath = (scanId: number): string => `/scan/${scanId}/verdict`;

export const sharedVerdictPath = (token: string): string => `/public/verdict/${token}`;

export function requireVerdictOf({ type }: { type: string }): void {
  if (!isAppScan(type)) throw new Refusal('Only a scan of an Android or iOS app has a release verdict.');
}

export interface Weighed {
  title: string;
  risk: RiskRating;
  dismissal: Dismissal | null;
}

export function fails({ risk, dismissal }: Weighed, threshold: RiskRating | null): boolean {
  return threshold !== null && dismissal === null && isAtLeast(risk, threshold);
}

export interface Addition {
  name: string;
  /** What a tracker does. */
  detail: string | null;
  approved: boolean;
  blocking: boolean;
}

/** Null where a scan did not record that kind, or the released build has no scan any more. */
export type Additions = Record<AdditionKind, Addition[] | null>;

type Names = Map<string, string | null>;

const plain = (names: string[]): Names => new Map(names.map((name) => [name, null]));

const NAMES: Record<AdditionKind, (app: AppSummary) => Names | undefined> = {
  permission: (app) => plain(app.permissions),
  host: (app) => plain(app.hosts),
  tracker: ({ libraries }) =>
    libraries &&
    new Map(libraries.flatMap(({ name, tracker }) => (tracker ? [[name, tracker.join(', ')]] : []))),
};

/** `released` is undefined before an app's first release, when all is new, and null if what it held is unknown. */
export function additionsOf(
  app: AppSummary,
  released: AppSummary | null | undefined,
  policy: ReleasePolicy,
): Additions {
  const isApproved = approverOf(policy);
  const added = (kind: AdditionKind): Addition[] | null => {
    const now = NAMES[kind](app);
    const before = released === undefined ? plain([]) : released && NAMES[kind](released);
    if (!now || !before) return null;
    return [...now]
      .filter(([name]) => !before.has(name))
      .map(([name, detail]) => {
        const approved = isApproved(kind, name);
        return {
          name,
          detail: detail === '' ? null : detail,
          approved,
          blocking: !approved && forbidsNew(policy, kind),
        };
      })
      .sort((a, b) => Number(b.blocking) - Number(a.blocking) || (a.name < b.name ? -1 : 1));
  };
  return { permission: added('permission'), tracker: added('tracker'), host: added('host') };
}

/** A check that did not run, or ran in part. */
export interface Gap {
  checkId: string;
  title?: string;
  reason: string | null;
  blocking: boolean;
}

export function gapsOf(coverage: Coverage[], policy: ReleasePolicy): Gap[] {
  return coverage
    .filter(isGap)
    .map((one) => ({
      checkId: one.checkId,
      title: one.title,
      reason: one.reason ?? null,
      blocking:
        !policy.optionalCheckIds.includes(one.checkId) &&
        !isDeviceGap(one) &&
        (policy.requireFullScan || !needsFullScan(one)),
    }))
    .sort((a, b) => Number(b.blocking) - Number(a.blocking));
}
