import { nameOf, typeOf } from '@/domain/asset';
import { builder } from '../../../graphql/builder';
import { filterArgs, filterOf } from '../graphql-filter';
import { OwnershipTypeType } from '../graphql-owners';
import { AssetKindType, AssetTypeName, AttributeType } from '../graphql-types';
import { displayName, statedName } from '../names';
import { readGraph, readMap, type Graph, type GraphEdge, type GraphNode } from './service';
import { IDS_PER_SPOT, type Spot } from './store';

const typeName = (node: GraphNode): string => node.asset?.subtype ?? typeOf(node);

const NodeType = builder.objectRef<GraphNode>('GraphNode').implement({
  fields: (t) => ({
    id: t.exposeString('id'),
    kind: t.expose('kind', { type: AssetKindType }),
    type: t.string({ description: 'The kind, a type of node, or subdomain.', resolve: typeName }),
    key: t.string({ resolve: nameOf }),
    label: t.string({
      resolve: (node) => node.label || statedName(typeOf(node), node.asset?.attributes) || displayName(node),
    }),
    depth: t.exposeInt('depth', { description: 'Steps from the nearest seed.' }),
    assetId: t.int({
      nullable: true,
      description: 'Null when it is not in the inventory.',
      resolve: ({ asset }) => asset?.id,
    }),
    assetType: t.field({ type: AssetTypeName, nullable: true, resolve: ({ asset }) => asset?.kind }),
    ownerName: t.string({ nullable: true, resolve: ({ owner }) => owner?.name }),
    ownershipType: t.field({
      type: OwnershipTypeType,
      nullable: true,
      resolve: ({ owner }) => owner?.ownershipType,
    }),
    customColor: t.string({ nullable: true, resolve: ({ asset }) => asset?.customColor }),
    attributes: t.field({ type: [AttributeType], resolve: ({ asset }) => asset?.attributes ?? [] }),
  }),
});

const EdgeType = builder.objectRef<GraphEdge>('GraphEdge').implement({
  fields: (t) => ({
    fromId: t.string({ resolve: ({ from }) => from.id }),
    fromType: t.string({ resolve: ({ from }) => typeName(from) }),
    fromKey: t.string({ resolve: ({ from }) => nameOf(from) }),
    toId: t.string({ resolve: ({ to }) => to.id }),
    toType: t.string({ resolve: ({ to }) => typeName(to) }),
    toKey: t.string({ resolve: ({ to }) => nameOf(to) }),
    relation: t.exposeString('relation', {
      description: 'Reads between the two: "has subdomain", "resolves to", "calls".',
    }),
    attributes: t.field({
      type: [AttributeType],
      resolve: ({ relation }) => [{ name: 'relation', value: relation }],
    }),
  }),
});

const GraphType = builder.objectRef<Graph>('NodesEdges').implement({
  fields: (t) => ({
    nodes: t.expose('nodes', { type: [NodeType] }),
    edges: t.expose('edges', { type: [EdgeType] }),
    truncated: t.exposeBoolean('truncated', { description: 'Whether the limit left nodes out.' }),
  }),
});

const SpotType = builder.objectRef<Spot>('AssetMapPoint').implement({
  fields: (t) => ({
    latitude: t.float({ resolve: ({ position }) => Number(position.split(',')[0]) }),
    longitude: t.float({ resolve: ({ position }) => Number(position.split(',')[1]) }),
    label: t.exposeString('label'),
    source: t.exposeString('source', { description: 'geolocation, location or coordinates.' }),
    locationId: t.exposeInt('locationId', { nullable: true }),
    count: t.exposeInt('count'),
    assetIds: t.exposeIntList('assetIds', { description: `The first ${IDS_PER_SPOT} of its assets.` }),
  }),
});

builder.queryFields((t) => ({
  nodesEdges: t.field({
    type: GraphType,
    description: 'The assets that match, and what is near them.',
    args: {
      ...filterArgs,
      nodeKeys: t.arg.stringList({ description: 'The same as assetKeys.' }),
      nodeIds: t.arg.stringList({ description: "Seeds in place of the filter's, to expand a graph." }),
      depth: t.arg.int({ description: '1 by default, up to 10.' }),
      limit: t.arg.int({ description: '500 by default, up to 5,000.' }),
      filterExcluded: t.arg.boolean({ description: 'Leaves out the assets of rejected owners.' }),
    },
    resolve: (_root, args, context) =>
      readGraph(context, { ...args, filter: { assetKeys: args.nodeKeys, ...filterOf(args) } }),
  }),
  assetMap: t.field({
    type: [SpotType],
    args: filterArgs,
    resolve: (_root, args, context) => readMap(context, filterOf(args)),
  }),
}));
