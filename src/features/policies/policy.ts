import type { ResultOf, VariablesOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import { MAX_POLICY_DAYS } from '@/domain/remediation-policy';

export const PolicyQuery = graphql(`
  query RemediationPolicy {
    remediationPolicy {
      ratings {
        riskRating
        daysToFix
        priority
      }
      warningDays
      restartOnReopen
      raiseForCriticalAssets
      exploitedPriority
      likelyPriority
      likelyEpss
      approvalRating
      exceptionDays
    }
  }
`);

export const UpdatePolicy = graphql(`
  mutation UpdateRemediationPolicy($policy: RemediationPolicyInput!) {
    updateRemediationPolicy(policy: $policy) {
      job {
        id
      }
    }
  }
`);

export type Policy = ResultOf<typeof PolicyQuery>['remediationPolicy'];
export type PolicyChange = VariablesOf<typeof UpdatePolicy>['policy'];

export function daysProblem(text: string, least: number): string | undefined {
  const valid = /^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= MAX_POLICY_DAYS;
  return valid ? undefined : `Give a whole number from ${least} to ${MAX_POLICY_DAYS}.`;
}
