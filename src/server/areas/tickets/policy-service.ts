import { Refusal } from '@/domain/errors';
import { MAX_POLICY_DAYS, type Grouping, type RemediationPolicy } from '@/domain/remediation-policy';
import { needsFix, type RiskRating } from '@/domain/risk';
import type { Priority } from '@/domain/ticket';
import { TICKETS_PATH } from '@/domain/ticket-links';
import { requirePermission, systemAccess } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import type { JobDefinition } from '../../queue/definition';
import { emit, enqueue } from '../../queue/jobs';
import type { Job } from '../../queue/tables';
import { threatPolicyChanged } from './events';
import { inSteps } from './in-steps';
import { lockPolicy, readPolicy, writePolicy } from './policy-store';
import { reconsider, SAME_STATUS } from './reconsider';
import { regroup } from './regroup';
import { matchingTicketIds } from './service';

export interface RatingRule {
  riskRating: RiskRating;
  /** Null means no deadline. */
  daysToFix?: number | null;
  priority?: Priority | null;
}

/** Only what is given changes. */
export interface PolicyInput {
  ratings?: RatingRule[] | null;
  warningDays?: number | null;
  restartOnReopen?: boolean | null;
  raiseForCriticalAssets?: boolean | null;
  exploitedPriority?: Priority | null;
  likelyPriority?: Priority | null;
  likelyEpss?: number | null;
  approvalRating?: RiskRating | null;
  exceptionDays?: number | null;
}

/** Tickets that were closed under the old policy keep their record. */
export const applyPolicy: JobDefinition<object> = {
  name: 'ticket.apply-policy',
  lane: 'tasks',
  run: async (run) =>
    inSteps(run, await matchingTicketIds(run.context, { statuses: ['OPEN', 'REOPEN'] }), (context, ids) =>
      reconsider(context, ids, SAME_STATUS),
    ),
};

export const regroupTickets: JobDefinition<object> = {
  name: 'ticket.regroup',
  lane: 'tasks',
  run: async (run) => inSteps(run, await matchingTicketIds(run.context, {}), regroup),
};

export function getPolicy(context: Context): Promise<RemediationPolicy> {
  requirePermission(context.access, 'READ');
  return readPolicy(context);
}

function days(what: string, count: number, least = 1): number {
  if (count < least || count > MAX_POLICY_DAYS)
    throw new Refusal(`${what} must be from ${least} to ${MAX_POLICY_DAYS}.`);
  return count;
}

function amended(policy: RemediationPolicy, input: PolicyInput): RemediationPolicy {
  const [daysToFix, priorities] = [{ ...policy.daysToFix }, { ...policy.priorities }];
  for (const rule of input.ratings ?? []) {
    if (!needsFix(rule.riskRating)) throw new Refusal(`Findings rated ${rule.riskRating} open no tickets.`);
    if (rule.daysToFix !== undefined)
      daysToFix[rule.riskRating] = rule.daysToFix === null ? undefined : days('Days to fix', rule.daysToFix);
    if (rule.priority) priorities[rule.riskRating] = rule.priority;
  }
  const { exploitedPriority = policy.exploitedPriority, likelyPriority = policy.likelyPriority } = input;
  const likelyEpss = input.likelyEpss ?? policy.likelyEpss;
  if (!(likelyEpss > 0 && likelyEpss <= 1))
    throw new Refusal('The EPSS score must be above 0, and at most 1.');
  return {
    ...policy,
    exploitedPriority,
    likelyPriority,
    likelyEpss,
    daysToFix,
    priorities,
    warningDays: days('Days of warning', input.warningDays ?? policy.warningDays, 0),
    exceptionDays: days('The days of an exception', input.exceptionDays ?? policy.exceptionDays),
    restartOnReopen: input.restartOnReopen ?? policy.restartOnReopen,
    raiseForCriticalAssets: input.raiseForCriticalAssets ?? policy.raiseForCriticalAssets,
    approvalRating: input.approvalRating === undefined ? policy.approvalRating : input.approvalRating,
  };
}

/** Returns the job that updates open tickets, if the change bears on them. */
export function updatePolicy(outer: Context, input: PolicyInput): Promise<Job | null> {
  requirePermission(outer.access, 'ADMIN');
  return transact(outer, async (context) => {
    const before = await lockPolicy(context);
    await writePolicy(context, amended(before, input));
    await audit(context, 'policy.update', input);
    if ((input.likelyEpss ?? before.likelyEpss) !== before.likelyEpss)
      await emit(context, threatPolicyChanged, {});
    const forThreats = input.exploitedPriority !== undefined || input.likelyPriority !== undefined;
    if (!input.ratings?.length && input.raiseForCriticalAssets == null && !forThreats) return null;
    const access = systemAccess(context.access.organisationId);
    return enqueue(context, applyPolicy, {}, { title: 'Update of open tickets', path: TICKETS_PATH, access });
  });
}

export function updateGrouping(outer: Context, grouping: Grouping): Promise<Job> {
  requirePermission(outer.access, 'ADMIN');
  return transact(outer, async (context) => {
    await writePolicy(context, { ...(await lockPolicy(context)), grouping });
    await audit(context, 'policy.update', { grouping });
    const access = systemAccess(context.access.organisationId);
    return enqueue(
      context,
      regroupTickets,
      {},
      { title: 'Regrouping of tickets', path: TICKETS_PATH, access },
    );
  });
}
