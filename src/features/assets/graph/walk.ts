import { neighboursIn } from '@/ui/graph/drawing';
import type { Graph, GraphEdge } from './graph';

const edgeKey = ({ fromId, toId, relation }: GraphEdge): string => JSON.stringify([fromId, toId, relation]);

/** A graph with what its expansions found. Their own seeds are not seeds of the whole. */
export function merged(graph: Graph, expansion: Graph | undefined): Graph {
  if (!expansion) return graph;
  const ids = new Set(graph.nodes.map(({ id }) => id));
  const edges = new Set(graph.edges.map(edgeKey));
  const newNodes = expansion.nodes
    .filter(({ id }) => !ids.has(id))
    .map((node) => ({ ...node, depth: Infinity }));
  const newEdges = expansion.edges.filter((edge) => !edges.has(edgeKey(edge)));
  if (newNodes.length + newEdges.length === 0) return graph;
  return {
    truncated: graph.truncated || expansion.truncated,
    nodes: [...graph.nodes, ...newNodes],
    edges: [...graph.edges, ...newEdges],
  };
}

/**
 * The shortest way from a seed to a node, the seed first. With no filter every asset is a seed, so one that
 * no other seed leads to is preferred.
 */
export function pathFromSeed({ nodes, edges }: Graph, id: string): string[] {
  const seeds = new Set(nodes.filter(({ depth }) => depth === 0).map((node) => node.id));
  const ledTo = new Set(edges.filter(({ fromId }) => seeds.has(fromId)).map(({ toId }) => toId));
  const neighbours = neighboursIn(edges.map(({ fromId, toId }) => ({ from: fromId, to: toId })));
  const cameFrom = new Map<string, string | undefined>([[id, undefined]]);
  for (const here of cameFrom.keys())
    for (const next of neighbours.get(here) ?? []) if (!cameFrom.has(next)) cameFrom.set(next, here);
  const reached = [...cameFrom.keys()].filter((one) => seeds.has(one));
  const path: string[] = [];
  let step: string | undefined = reached.find((seed) => !ledTo.has(seed)) ?? reached[0] ?? id;
  for (; step !== undefined; step = cameFrom.get(step)) path.push(step);
  return path;
}
