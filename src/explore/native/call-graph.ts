import { functionAt, hex } from '@/code/native/image';
import { usesIn, type Use } from '@/code/native/usages';
import { MAX_CALL_DEPTH, MAX_CALL_NODES, TOO_MANY_NODES } from '@/domain/call-graph';
import { Refusal } from '@/domain/errors';
import type { Edge, FunctionGraph, GraphRequest } from '../dex/function-graph';
import type { FunctionRow } from '../dex/functions';
import type { OpenApp } from '../open-app';
import type { NativeSlice } from './binaries';
import { openSlice, type OpenSlice } from './open-slice';
import { findFunction } from './records';
import { usesOf } from './usages';

const NO_ROLES = {
  sinks: [],
  sources: [],
  privacySources: [],
  inputs: [],
  sanitizers: [],
  persistRead: false,
  persistWrite: false,
  deprecated: false,
};

/** A node is a function, an import, or a selector that no method of the slice answers to. */
interface Neighbour {
  address: number;
  kind: Use['kind'];
}

export const nodeKeyOf = ({ path, cpu }: NativeSlice, address: number): string =>
  `native:${cpu}:${hex(address)}:${path}`;

function rowOf(open: OpenSlice, address: number): FunctionRow | undefined {
  const code = findFunction(open, address);
  const name = code?.name ?? open.selectors.byAddress.get(address)?.name;
  if (name === undefined) return undefined;
  const [, className = '', method] = /^[-+]\[(\S+) (.*)\]$/.exec(name) ?? [];
  const extern = !code?.size;
  return {
    ...NO_ROLES,
    nodeKey: nodeKeyOf(open.slice, code?.address ?? address),
    classSymbol: '',
    packageName: '',
    className,
    fullClassName: className,
    name: method ?? name,
    signature: code?.mangledName ?? name,
    type: extern ? 'extern' : 'method',
    path: extern ? undefined : open.slice.path,
    description: code ? '' : 'A message that no method of this binary answers.',
    extern,
  };
}

async function calleesOf(open: OpenSlice, address: number): Promise<Neighbour[]> {
  const [linked, code] = [await open.linked(), findFunction(open, address)];
  if (!linked || !code) return [];
  return [...usesIn(linked, code)].flatMap(({ target, kind }): Neighbour[] => {
    const methods = kind === 'message' ? (open.selectors.byAddress.get(target.address)?.methods ?? []) : [];
    return kind === 'reference'
      ? []
      : (methods.length > 0 ? methods : [target]).map((one) => ({ address: one.address, kind }));
  });
}

async function callersOf(open: OpenSlice, address: number): Promise<Neighbour[]> {
  return (await usesOf(open, address)).flatMap(({ from, kind }) => {
    const caller = kind === 'reference' ? undefined : functionAt(open.image, from);
    return caller ? [{ address: caller.address, kind }] : [];
  });
}

/** In the shape of the graph of DEX code. A message is a dispatch to each method with its selector. */
export async function callGraph(
  app: OpenApp,
  { nodeKey, depth, direction, withExtern }: GraphRequest,
): Promise<FunctionGraph> {
  const [, cpu, symbol, path] = /^native:([^:]+):(0x[\da-f]+):(.+)$/s.exec(nodeKey) ?? [];
  if (!path) throw new Refusal('Write the key of a native function as native:arm64:0x1f40:PATH.');
  if (depth < 1) throw new Refusal('The depth must be at least 1.');
  const open = await openSlice(app, { path, cpu });
  if (open.obstacle) throw new Refusal(open.obstacle);
  const root = findFunction(open, Number(symbol))?.address ?? Number(symbol);
  const first = rowOf(open, root);
  if (!first) throw new Refusal(`${path} has no function at ${symbol}.`, 'NOT_FOUND');

  const nodes = new Map([[root, first]]);
  const edges = new Map<string, Edge>();
  for (const way of direction === 'both' ? ['callers', 'callees'] : [direction]) {
    // A map's walk takes in what is added on the way, so this goes breadth first.
    const levels = new Map([[root, 0]]);
    for (const [address, level] of levels) {
      if (level === Math.min(depth, MAX_CALL_DEPTH)) break;
      for (const next of await (way === 'callers' ? callersOf : calleesOf)(open, address)) {
        const row = nodes.get(next.address) ?? rowOf(open, next.address);
        if (!row || (row.extern && !withExtern)) continue;
        if (nodes.set(next.address, row).size > MAX_CALL_NODES) throw new Refusal(TOO_MANY_NODES);
        const own = nodeKeyOf(open.slice, address);
        const [caller, callee] = way === 'callers' ? [row.nodeKey, own] : [own, row.nodeKey];
        edges.set(`${caller} ${callee}`, {
          caller,
          callee,
          kind: next.kind === 'message' ? 'dispatch' : 'call',
        });
        if (!levels.has(next.address)) levels.set(next.address, level + 1);
      }
    }
  }
  return { functions: [...nodes.values()], calls: [...edges.values()] };
}
