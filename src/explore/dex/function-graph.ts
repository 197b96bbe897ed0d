import { methodSymbol } from '@/code/smali/symbols';
import { MAX_CALL_DEPTH, MAX_CALL_NODES, TOO_MANY_NODES, type CallDirection } from '@/domain/call-graph';
import { Refusal } from '@/domain/errors';
import { calleesOf, callersOf } from './call-edges';
import type { DexCode } from './dex-code';
import { hasFlowRole } from './function-roles';
import { callableOf, functionRow, type Callable, type FunctionRow } from './functions';
import { parseMethodSymbol } from './symbol';

/** `flow` joins two steps of a path between which no call runs: the data passes through a field, an intent or a callback. */
export const EDGE_KINDS = ['call', 'dispatch', 'flow'] as const;

export interface Edge {
  /** Both are node keys. */
  caller: string;
  callee: string;
  kind: (typeof EDGE_KINDS)[number];
}

export interface FunctionGraph {
  /** What was asked for comes first. */
  functions: FunctionRow[];
  calls: Edge[];
}

export interface GraphRequest {
  nodeKey: string;
  depth: number;
  direction: CallDirection;
  withExtern: boolean;
  /** Whether to go on from a method of a library. */
  throughLibraries: boolean;
}

class GraphBuilder {
  readonly nodes = new Map<string, Callable>();
  private readonly edges = new Map<string, Edge>();

  add(callable: Callable): string {
    const key = methodSymbol(callable.reference);
    this.nodes.set(key, callable);
    if (this.nodes.size > MAX_CALL_NODES) throw new Refusal(TOO_MANY_NODES);
    return key;
  }

  isJoined(caller: string, callee: string): boolean {
    return this.edges.has(`${caller} ${callee}`);
  }

  join(caller: string, callee: string, kind: Edge['kind']): void {
    if (!this.isJoined(caller, callee)) this.edges.set(`${caller} ${callee}`, { caller, callee, kind });
  }

  graph(code: DexCode): FunctionGraph {
    return {
      functions: Array.from(this.nodes.values(), (one) => functionRow(code, one)),
      calls: [...this.edges.values()],
    };
  }
}

export function callGraph(code: DexCode, request: GraphRequest): FunctionGraph {
  const { nodeKey, depth, direction, withExtern, throughLibraries } = request;
  if (depth < 1) throw new Refusal('The depth must be at least 1.');
  const root = callableOf(code, parseMethodSymbol(nodeKey));
  if (!root.method && callersOf(code, root).length === 0)
    throw new Refusal('The app neither defines nor calls this function.', 'NOT_FOUND');
  const builder = new GraphBuilder();
  for (const way of direction === 'both' ? ['callers', 'callees'] : [direction]) {
    // A map's walk takes in what is added on the way, so this goes breadth first.
    const reached = new Map([[builder.add(root), { callable: root, level: 0 }]]);
    for (const [key, { callable, level }] of reached) {
      if (level === Math.min(depth, MAX_CALL_DEPTH)) break;
      if (level > 0 && !throughLibraries && code.libraryOf(callable.reference.owner)) continue;
      for (const next of (way === 'callers' ? callersOf : calleesOf)(code, callable)) {
        const { reference, method } = next.callable;
        if (!method && !withExtern && !hasFlowRole(code, reference)) continue;
        const other = builder.add(next.callable);
        if (way === 'callers') builder.join(other, key, next.kind);
        else builder.join(key, other, next.kind);
        if (!reached.has(other)) reached.set(other, { callable: next.callable, level: level + 1 });
      }
    }
  }
  return builder.graph(code);
}

/** The given methods with all calls among them, and each joined to the next in some way. */
export function pathGraph(code: DexCode, nodeKeys: string[]): FunctionGraph {
  const builder = new GraphBuilder();
  const keys = nodeKeys.map((key) => builder.add(callableOf(code, parseMethodSymbol(key))));
  for (const [key, callable] of builder.nodes)
    for (const next of calleesOf(code, callable, Infinity)) {
      const other = methodSymbol(next.callable.reference);
      if (builder.nodes.has(other)) builder.join(key, other, next.kind);
    }
  keys.forEach((key, at) => {
    const next = keys[at + 1] ?? key;
    if (next !== key && !builder.isJoined(next, key)) builder.join(key, next, 'flow');
  });
  return builder.graph(code);
}
