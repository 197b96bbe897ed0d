import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';

/** All that the worker asks on each poll. */
export const PulseQuery = graphql(`
  query Pulse {
    jobs(running: true) {
      id
    }
    all: notifications(numberElements: 1) {
      pageInfo {
        count
      }
    }
    errors: notifications(numberElements: 1, levels: [error]) {
      pageInfo {
        count
      }
    }
    warnings: notifications(numberElements: 1, levels: [warning]) {
      pageInfo {
        count
      }
    }
  }
`);

export type Pulse = ResultOf<typeof PulseQuery>;
