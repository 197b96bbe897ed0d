import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import { FigureFragment } from './posture';

/** What needs a look today, whatever the period. */
export const AttentionQuery = graphql(
  `
    query PostureAttention {
      posture {
        riskiestAssets {
          asset {
            id
            key
            kind
          }
          open {
            ...Figure
          }
          critical {
            ...Figure
          }
          high {
            ...Figure
          }
          medium {
            ...Figure
          }
          overdue {
            ...Figure
          }
        }
        staleAssets {
          stale {
            ...Figure
          }
          oldest {
            asset {
              id
              key
              kind
            }
            lastSeenTime
          }
        }
      }
      tickets(statuses: [OPEN, REOPEN], orderBy: urgency, sort: ASC, numberElements: 5) {
        tickets {
          key
          title
          priority
          priorityReason
          dueDate
          withinSlo
          assets(first: 1) {
            key
          }
        }
      }
      decisions(states: [PENDING], numberElements: 1) {
        pageInfo {
          count
        }
      }
    }
  `,
  [FigureFragment],
);

export type Attention = ResultOf<typeof AttentionQuery>;
