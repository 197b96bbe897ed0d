import { makeStyles, tokens } from '@fluentui/react-components';
import { type ReactNode, useMemo, useState } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { counted } from '@/domain/wording';
import { ColourDot } from '@/ui/chips/tag-chip';
import { Row } from '@/ui/detail-frame';
import { GraphCanvas } from '@/ui/graph/graph-canvas';
import { Notice } from '@/ui/notice';
import { NARROW } from '@/ui/theme';
import { type Graph, GraphQuery } from './graph';
import { MAX_NODES, type Reach } from './graph-controls';
import { drawingOf, LEGEND } from './looks';
import { NodePanel } from './node-panel';
import { merged, pathFromSeed } from './walk';

const HEIGHT = 'max(400px, 100vh - 380px)';
const LINE = `1px solid ${tokens.colorNeutralStroke2}`;

const useStyles = makeStyles({
  frame: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) 250px',
    overflow: 'hidden',
    border: LINE,
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground1,
    [NARROW]: { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
  picture: { height: HEIGHT },
  panel: {
    boxSizing: 'border-box',
    maxHeight: HEIGHT,
    padding: '12px',
    overflowY: 'auto',
    overflowWrap: 'anywhere',
    borderLeft: LINE,
    [NARROW]: { borderLeft: 'none', borderTop: LINE },
  },
  legend: {
    gridColumn: '1 / -1',
    padding: '8px 12px',
    borderTop: LINE,
    fontSize: tokens.fontSizeBase200,
    color: tokens.colorNeutralForeground2,
  },
  size: { marginLeft: 'auto' },
});

const NO_GRAPH: Graph = { nodes: [], edges: [], truncated: false };

/** Brings Cytoscape with it, so import it lazily. */
export function Explorer({ seeded = NO_GRAPH, reach }: { seeded?: Graph; reach: Reach }): ReactNode {
  const styles = useStyles();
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
      <div className={styles.frame}>
        <div className={styles.picture}>
          <GraphCanvas label={`Graph of ${size}`} drawing={drawing} path={path} onPick={pick} />
        </div>
        <div className={styles.panel}>
          <NodePanel graph={graph} path={path} onPick={pick} />
        </div>
        <Row gap={12} className={styles.legend}>
          {LEGEND.map(([label, colour]) => (
            <Row key={label} gap={5}>
              <ColourDot colour={colour} />
              {label}
            </Row>
          ))}
          <span role="status" className={styles.size}>
            {size}
          </span>
        </Row>
      </div>
    </>
  );
}
