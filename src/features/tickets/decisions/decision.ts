import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import { STATUS_LABELS } from '@/domain/ticket';
import { counted } from '@/domain/wording';
import { formatDay } from '../days';

export const DecisionFragment = graphql(`
  fragment Decision on Decision {
    id
    kind
    state
    reason
    vulnerabilityIds
    endTime
    requester {
      id
      displayName
    }
    reviewer {
      displayName
    }
  }
`);

export type Decision = ResultOf<typeof DecisionFragment>;

/** "Exception for 2 findings until Jan 31, 2030, by Ana, approved by Ben". */
export function describeDecision({
  kind,
  state,
  vulnerabilityIds,
  endTime,
  requester,
  reviewer,
}: Decision): string {
  const terms = [
    STATUS_LABELS[kind],
    vulnerabilityIds.length > 0 && `for ${counted(vulnerabilityIds.length, 'finding')}`,
    endTime && `until ${formatDay(endTime)}`,
  ];
  return [
    terms.filter(Boolean).join(' '),
    requester && `by ${requester.displayName}`,
    state === 'PENDING' ? 'awaits approval' : reviewer && `approved by ${reviewer.displayName}`,
  ]
    .filter(Boolean)
    .join(', ');
}
