import type { ResultOf } from 'gql.tada';
import type { AppFunction, CallGraph, FlowStep, PathQuery } from './graph-queries';

type Call = CallGraph['calls'][number];

export interface FlowGraph {
  graph: CallGraph;
  /** The keys of its functions, from the source to the sink. */
  path: string[];
}

const keyOf = ({ caller, callee }: Call): string => `${caller.nodeKey} ${callee.nodeKey}`;

export function joined(graphs: readonly (CallGraph | undefined)[]): CallGraph {
  const functions = graphs.flatMap((graph) => graph?.functions ?? []);
  const calls = graphs.flatMap((graph) => graph?.calls ?? []);
  return {
    functions: [...new Map(functions.map((one) => [one.nodeKey, one])).values()],
    calls: [...new Map(calls.map((call) => [keyOf(call), call])).values()],
  };
}

/** A step lies in the app's code, and only names the source or sink that it calls. */
function calledIn(
  step: FlowStep | undefined,
  [own, ...callees]: AppFunction[],
  hasRole: (one: AppFunction) => boolean,
): CallGraph | undefined {
  const named = callees.filter((one) => step?.text.endsWith(`.${one.name}`));
  // Some calls, such as one that hands back a result, are a sink only in their context, and have no role.
  const callee = named.find(hasRole) ?? named[0];
  return own && callee && { functions: [callee], calls: [{ kind: 'call', caller: own, callee }] };
}

/** Of the calls among a path's functions, only those between one step and the next are drawn. */
export function flowGraph(
  steps: readonly FlowStep[],
  nodeKeys: readonly string[],
  { functionPath, start, end }: ResultOf<typeof PathQuery>['scan']['ide'],
): FlowGraph {
  const pairs = new Set(
    nodeKeys.flatMap((key, at) => [`${key} ${nodeKeys[at + 1]}`, `${nodeKeys[at + 1]} ${key}`]),
  );
  const along = { ...functionPath, calls: functionPath.calls.filter((call) => pairs.has(keyOf(call))) };
  const source = calledIn(
    steps[0],
    start.functions,
    (one) => one.sources.length + one.privacySources.length > 0,
  );
  const sink = calledIn(steps.at(-1), end.functions, (one) => one.sinks.length > 0);
  const keysOf = (graph?: CallGraph): string[] => graph?.functions.map(({ nodeKey }) => nodeKey) ?? [];
  return { graph: joined([source, along, sink]), path: [...keysOf(source), ...nodeKeys, ...keysOf(sink)] };
}
