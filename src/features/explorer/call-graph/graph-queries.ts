import type { ResultOf, VariablesOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import { CALL_DIRECTIONS, isFlowPath, MAX_CALL_DEPTH } from '@/domain/call-graph';
import type { Evidence } from '@/domain/evidence';
import { type ExplorerAddress, numberIn } from '@/domain/explorer-address';
import type { CodeLocation } from '@/domain/listing';

export const FunctionFields = graphql(`
  fragment FunctionFields on Function {
    nodeKey
    packageName
    className
    name
    signature
    library
    description
    sinks
    sources
    privacySources
    inputs
    sanitizers
    persistRead
    persistWrite
    extern
    deprecated
  }
`);

const GraphFields = graphql(
  `
    fragment GraphFields on FunctionGraph {
      functions {
        ...FunctionFields
      }
      calls {
        kind
        caller {
          nodeKey
        }
        callee {
          nodeKey
        }
      }
    }
  `,
  [FunctionFields],
);

export const CallsQuery = graphql(
  `
    query IdeCalls(
      $scanId: Int!
      $nodeKey: String!
      $depth: Int!
      $direction: CallDirection!
      $withExtern: Boolean!
      $throughLibraries: Boolean!
    ) {
      scan(scanId: $scanId) {
        ide {
          functionCalls(
            nodeKey: $nodeKey
            depth: $depth
            direction: $direction
            withExtern: $withExtern
            throughLibraries: $throughLibraries
          ) {
            ...GraphFields
          }
        }
      }
    }
  `,
  [GraphFields],
);

export const PathQuery = graphql(
  `
    query IdePath($scanId: Int!, $nodeKeys: [String!]!, $first: String!, $last: String!) {
      scan(scanId: $scanId) {
        ide {
          functionPath(nodeKeys: $nodeKeys) {
            ...GraphFields
          }
          start: functionCalls(nodeKey: $first, direction: callees, withExtern: false) {
            functions {
              ...FunctionFields
            }
          }
          end: functionCalls(nodeKey: $last, direction: callees, withExtern: true) {
            functions {
              ...FunctionFields
            }
          }
        }
      }
    }
  `,
  [GraphFields, FunctionFields],
);

export const FlowQuery = graphql(`
  query IdeFlow($scanId: Int!, $finding: Int!) {
    scan(scanId: $scanId) {
      vulnerabilities(vulnerabilityId: $finding) {
        vulnerabilities {
          evidence
          detail {
            title
          }
        }
      }
    }
  }
`);

export type AppFunction = ResultOf<typeof FunctionFields>;
export type CallGraph = ResultOf<typeof GraphFields>;

export function callsVariables(scanId: number, address: ExplorerAddress): VariablesOf<typeof CallsQuery> {
  const { symbol = '', path, cpu } = address;
  return {
    scanId,
    nodeKey: path ? `native:${cpu}:${symbol}:${path}` : symbol,
    depth: Math.min(numberIn(address.depth) || 1, MAX_CALL_DEPTH),
    direction: CALL_DIRECTIONS.find((one) => one === address.direction) ?? 'both',
    withExtern: address.extern !== 'no',
    throughLibraries: address.libraries === 'yes',
  };
}

export function locationOf(nodeKey: string): CodeLocation {
  const [, cpu, symbol, path] = /^native:([^:]+):([^:]+):(.+)$/s.exec(nodeKey) ?? [];
  return cpu && symbol && path ? { kind: 'native', path, cpu, symbol } : { kind: 'dex', symbol: nodeKey };
}

export interface FlowStep {
  location: CodeLocation;
  /** What happens to the data there. */
  text: string;
}

export function stepsIn(evidence: Evidence | undefined): FlowStep[] {
  if (evidence?.kind !== 'table' || !isFlowPath(evidence)) return [];
  return (evidence.locations ?? []).map((location, row) => ({
    location,
    text: evidence.rows[row]?.at(-1) ?? '',
  }));
}

/** Several steps in one function count once. */
export function pathVariables(scanId: number, steps: readonly FlowStep[]): VariablesOf<typeof PathQuery> {
  const nodeKeys = steps
    .map(({ location }) => location.symbol)
    .filter((symbol, at, all) => symbol !== all[at - 1]);
  return { scanId, nodeKeys, first: nodeKeys[0] ?? '', last: nodeKeys.at(-1) ?? '' };
}
