import { CALL_DIRECTIONS, MAX_CALL_DEPTH } from '@/domain/call-graph';
import { EDGE_KINDS, type Edge, type FunctionGraph } from '@/explore/dex/function-graph';
import { FUNCTION_TYPES, type FunctionFilter, type FunctionRow } from '@/explore/dex/functions';
import { fetchWindow } from '../../db/paging';
import { builder } from '../../graphql/builder';
import { pageType, pagingArgs } from '../../graphql/common';
import type { Scan } from '../scans/tables';
import { askApp } from './explorer-service';
import { IdeType } from './graphql-types';

type Node = FunctionRow & { scanId: number };
type Call = Pick<Edge, 'kind'> & { nodeKey: string; caller: Node; callee: Node };

const idOf = ({ scanId, nodeKey }: Node): string => `${scanId}:${nodeKey}`;

const KindType = builder.enumType('FunctionType', { values: FUNCTION_TYPES });
const DirectionType = builder.enumType('CallDirection', { values: CALL_DIRECTIONS });
const CallKindType = builder.enumType('FunctionCallKind', {
  values: EDGE_KINDS,
  description:
    "A dispatch is a call to a supertype's method. A flow joins two steps of a path between which no call runs.",
});

const FunctionType = builder.objectRef<Node>('Function').implement({
  description: "A method of the app's DEX code, or one of the platform that it calls.",
  fields: (t) => ({
    id: t.string({ resolve: idOf }),
    scanId: t.exposeInt('scanId'),
    nodeKey: t.exposeString('nodeKey', { description: 'Its symbol, such as La/B;->run(I)V.' }),
    classSymbol: t.exposeString('classSymbol'),
    packageName: t.exposeString('packageName'),
    className: t.exposeString('className'),
    fullClassName: t.exposeString('fullClassName'),
    name: t.exposeString('name'),
    signature: t.exposeString('signature'),
    type: t.expose('type', { type: KindType }),
    path: t.exposeString('path', { nullable: true, description: 'Its DEX file.' }),
    library: t.exposeString('library', { nullable: true }),
    description: t.exposeString('description', { description: 'Its roles in words. Empty if it has none.' }),
    sinks: t.exposeStringList('sinks'),
    sources: t.exposeStringList('sources'),
    privacySources: t.exposeStringList('privacySources'),
    inputs: t.exposeStringList('inputs'),
    sanitizers: t.exposeStringList('sanitizers', {
      description: 'The sinks at which its result does no harm.',
    }),
    persistRead: t.exposeBoolean('persistRead'),
    persistWrite: t.exposeBoolean('persistWrite'),
    extern: t.exposeBoolean('extern'),
    deprecated: t.exposeBoolean('deprecated'),
  }),
});

const CallType = builder.objectRef<Call>('FunctionCall').implement({
  fields: (t) => ({
    nodeKey: t.exposeString('nodeKey', { description: "That of the graph's first function." }),
    kind: t.expose('kind', { type: CallKindType }),
    callerId: t.string({ resolve: ({ caller }) => idOf(caller) }),
    calleeId: t.string({ resolve: ({ callee }) => idOf(callee) }),
    caller: t.expose('caller', { type: FunctionType }),
    callee: t.expose('callee', { type: FunctionType }),
  }),
});

const GraphType = builder.objectRef<{ functions: Node[]; calls: Call[] }>('FunctionGraph').implement({
  fields: (t) => ({
    functions: t.expose('functions', {
      type: [FunctionType],
      description: 'What was asked for comes first.',
    }),
    calls: t.expose('calls', { type: [CallType] }),
  }),
});

const FunctionPageType = pageType('FunctionPage', 'functions', FunctionType);

function linked(
  { id: scanId }: Scan,
  { functions, calls }: FunctionGraph,
): { functions: Node[]; calls: Call[] } {
  const nodes = new Map(functions.map((one) => [one.nodeKey, { ...one, scanId }]));
  const nodeKey = functions[0]?.nodeKey ?? '';
  const node = (key: string): Node => nodes.get(key) as Node;
  return {
    functions: [...nodes.values()],
    calls: calls.map(({ kind, caller, callee }) => ({
      kind,
      nodeKey,
      caller: node(caller),
      callee: node(callee),
    })),
  };
}

builder.objectFields(IdeType, (t) => ({
  functions: t.field({
    type: FunctionPageType,
    description: "The app's own, then those of libraries, then the platform's. All filters must hold.",
    args: {
      search: t.arg.string({ description: 'A part of package.Class.name, in any letter case.' }),
      packageName: t.arg.string(),
      className: t.arg.string({ description: 'With or without its package.' }),
      name: t.arg.string(),
      type: t.arg({ type: KindType }),
      isLibrary: t.arg.boolean(),
      sinks: t.arg.boolean(),
      sources: t.arg.boolean(),
      privacySources: t.arg.boolean(),
      inputs: t.arg.boolean(),
      sanitizers: t.arg.boolean(),
      persistRead: t.arg.boolean(),
      persistWrite: t.arg.boolean(),
      extern: t.arg.boolean(),
      deprecated: t.arg.boolean(),
      ...pagingArgs,
    },
    async resolve(scan, { page, numberElements, ...given }, context) {
      const filter: FunctionFilter = Object.fromEntries(
        Object.entries(given).filter(([, value]) => value !== null),
      );
      const { pageInfo, rows } = await fetchWindow({ page, numberElements }, (window) =>
        askApp(context, scan, 'dexFunctions', { filter, ...window }),
      );
      return { pageInfo, rows: rows.map((one) => ({ ...one, scanId: scan.id })) };
    },
  }),
  functionCalls: t.field({
    type: GraphType,
    description: 'The callers and callees of a function. A graph of over 500 functions is refused.',
    args: {
      nodeKey: t.arg.string({ required: true }),
      depth: t.arg.int({
        description: `1 by default. More than ${MAX_CALL_DEPTH} counts as ${MAX_CALL_DEPTH}.`,
      }),
      direction: t.arg({ type: DirectionType, description: 'Both by default.' }),
      withExtern: t.arg.boolean({
        description: "If false, the platform's functions are left out, unless they have a role.",
      }),
      throughLibraries: t.arg.boolean({ description: "If false, the graph ends at a library's function." }),
    },
    async resolve(scan, { nodeKey, depth, direction, withExtern, throughLibraries }, context) {
      const graph = await askApp(
        context,
        scan,
        nodeKey.startsWith('native:') ? 'nativeCallGraph' : 'dexCallGraph',
        {
          nodeKey,
          depth: depth ?? 1,
          direction: direction ?? 'both',
          withExtern: withExtern ?? true,
          throughLibraries: throughLibraries ?? true,
        },
      );
      return linked(scan, graph);
    },
  }),
  functionPath: t.field({
    type: GraphType,
    description:
      "The given functions, such as a data flow's, with the calls among them. Each is joined to the next.",
    args: { nodeKeys: t.arg.stringList({ required: true }) },
    resolve: async (scan, { nodeKeys }, context) =>
      linked(scan, await askApp(context, scan, 'dexPathGraph', nodeKeys)),
  }),
}));
