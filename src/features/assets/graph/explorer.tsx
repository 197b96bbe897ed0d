import { type ReactNode, useMemo, useState } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { counted } from '@/domain/wording';
import { GraphCanvas } from '@/ui/graph/graph-canvas';
import { GraphFrame } from '@/ui/graph/graph-frame';
import { Notice } from '@/ui/notice';
import { type Graph, GraphQuery } from './graph';
import { MAX_NODES, type Reach } from './graph-controls';
import { drawingOf, LEGEND } from './looks';
import { NodePanel } from './node-panel';
import { merged, pathFromSeed } from './walk';

const NO_GRAPH: Graph = { nodes: [], edges: [], truncated: false };

/** Brings Cytoscape with it, so import it lazily. */
export function Explorer({ seeded = NO_GRAPH, reach }: { seeded?: Graph; reach: Reach }): ReactNode {
  const [picked, setPicked] = useState<string>();
  const [expanded, setExpanded] = useState<string[]>([]);
  const expansion = useGraphql(
    GraphQuery,
    { ...reach, nodeIds: expanded, depth: 1, limit: Math.min(MAX_NODES, reach.limit * expanded.length) },
    { enabled: expanded.length > 0, keepPrevious: true },
  );
  const found = expansion.data?.nodesEdges;
  const graph = useMemo(() => merged(seeded, found), [seeded, found]);
  const drawing = useMemo(() => drawingOf(graph), [graph]);
  const path = useMemo(() => (picked ? pathFromSeed(graph, picked) : []), [graph, picked]);
  const pick = (id?: string): void => {
    setPicked(id);
    if (id && !expanded.includes(id)) setExpanded([...expanded, id]);
  };
  if (seeded.nodes.length === 0) return null;
  const size = `${counted(graph.nodes.length, 'node')}, ${counted(graph.edges.length, 'link')}`;
  return (
    <>
      {graph.truncated && (
        <Notice type="info">The limit leaves some nodes out. Raise it, or narrow the search.</Notice>
      )}
      {expansion.error && <Notice type="error">{expansion.error.message}</Notice>}
      <GraphFrame legend={LEGEND} size={size} panel={<NodePanel graph={graph} path={path} onPick={pick} />}>
        <GraphCanvas label={`Graph of ${size}`} drawing={drawing} path={path} onPick={pick} />
      </GraphFrame>
    </>
  );
}
