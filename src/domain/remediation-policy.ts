import type { RiskRating } from './risk';
import type { ThreatLevel } from './threat';
import { DEFAULT_EXCEPTION_DAYS, PRIORITIES, type Priority } from './ticket';
import { DAY_MS } from './time-zone';

/** The ratings that ask for a fix, worst first. */
export const TICKET_RATINGS = ['CRITICAL', 'HIGH', 'MEDIUM', 'LOW', 'POTENTIALLY', 'HARDENING'] as const;

export const GROUPINGS = ['ASSET_AND_CHECK', 'CHECK', 'OCCURRENCE'] as const;
export type Grouping = (typeof GROUPINGS)[number];

export const MAX_POLICY_DAYS = 3650;
export const EXCEPTION_WARNING_DAYS = 10;

export interface RemediationPolicy {
  /** A rating that is absent has no deadline. */
  daysToFix: Partial<Record<RiskRating, number>>;
  /** How long before a deadline its ticket's people are told. */
  warningDays: number;
  restartOnReopen: boolean;
  priorities: Partial<Record<RiskRating, Priority>>;
  raiseForCriticalAssets: boolean;
  /** The least priority of a ticket whose flaw is known, or likely, to be exploited. Null raises nothing. */
  exploitedPriority: Priority | null;
  likelyPriority: Priority | null;
  /** The EPSS score from which a flaw counts as likely to be exploited. */
  likelyEpss: number;
  grouping: Grouping;
  /** Dismissing a finding of this rating or worse needs a second person. Null means never. */
  approvalRating: RiskRating | null;
  exceptionDays: number;
}

export const DEFAULT_POLICY: RemediationPolicy = {
  daysToFix: { CRITICAL: 7, HIGH: 30, MEDIUM: 90, LOW: 120 },
  warningDays: 3,
  restartOnReopen: false,
  priorities: { CRITICAL: 'P0', HIGH: 'P1', MEDIUM: 'P2' },
  raiseForCriticalAssets: true,
  exploitedPriority: 'P0',
  likelyPriority: 'P1',
  likelyEpss: 0.5,
  grouping: 'ASSET_AND_CHECK',
  approvalRating: null,
  exceptionDays: DEFAULT_EXCEPTION_DAYS,
};

export function daysAfter(time: Date, days: number): Date {
  return new Date(time.getTime() + days * DAY_MS);
}

export function dueDateOf(policy: RemediationPolicy, risk: RiskRating | null, openTime: Date): Date | null {
  const days = risk && policy.daysToFix[risk];
  return days ? daysAfter(openTime, days) : null;
}

/** An asset is critical when any of its three requirement levels is high. */
export function priorityOf(
  policy: RemediationPolicy,
  risk: RiskRating | null,
  onCriticalAsset = false,
): Priority {
  const priority = (risk && policy.priorities[risk]) ?? 'P3';
  if (!onCriticalAsset || !policy.raiseForCriticalAssets) return priority;
  return PRIORITIES[PRIORITIES.indexOf(priority) - 1] ?? priority;
}

/** A threat only ever raises a priority. An exploited flaw is no less urgent than a likely one. */
export function withThreat(
  policy: RemediationPolicy,
  priority: Priority,
  level: ThreatLevel | null,
): Priority {
  const floors = [level && policy.likelyPriority, level === 'EXPLOITED' && policy.exploitedPriority];
  return PRIORITIES.find((one) => one === priority || floors.includes(one)) ?? priority;
}

export interface Groupable {
  assetId: number;
  ownerId: number | null;
  checkId: string;
  dna: string;
}

/** Findings with the same key share a ticket. No key spans owners. */
export function groupKeyOf(grouping: Grouping, { assetId, ownerId, checkId, dna }: Groupable): string {
  if (grouping === 'CHECK') return `owner ${ownerId ?? 'none'} ${checkId}`;
  return grouping === 'OCCURRENCE' ? `finding ${assetId} ${dna}` : `asset ${assetId} ${checkId}`;
}
