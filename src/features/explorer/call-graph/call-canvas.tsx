import type { Theme } from '@fluentui/react-components';
import type { EdgeSingular, NodeSingular, StylesheetJson } from 'cytoscape';
import { type ReactNode, useMemo } from 'react';
import type { Drawing } from '@/ui/graph/drawing';
import { GraphCanvas, type GraphLook } from '@/ui/graph/graph-canvas';
import { columnLayout, FONT_SIZE, NODE_HEIGHT, SPINE_ROW_HEIGHT, widthOf } from './columns';
import type { CallGraph } from './graph-queries';
import { CALL_KINDS, colourOf, labelOf } from './roles';

const DETOUR_MARGIN = 40;

function goesRight(edge: EdgeSingular): boolean {
  const side = (node: NodeSingular, sign: number): number =>
    node.position('x') + (sign * widthOf(node.data('label'))) / 2;
  return side(edge.source(), 1) < side(edge.target(), -1);
}

/** A straight arrow would run through the functions in between. */
function skipsRows(edge: EdgeSingular): boolean {
  const [from, to] = [edge.source().position(), edge.target().position()];
  return from.x === to.x && Math.abs(from.y - to.y) > SPINE_ROW_HEIGHT;
}

function styleOf({ calls, functions }: CallGraph, theme: Theme): StylesheetJson {
  const detour = Math.max(...functions.map((one) => widthOf(labelOf(one)))) / 2 + DETOUR_MARGIN;
  const kinds = new Map(
    calls.map(({ caller, callee, kind }) => [`${caller.nodeKey} ${callee.nodeKey}`, kind]),
  );
  return [
    {
      selector: 'node',
      style: {
        width: (node: NodeSingular) => widthOf(node.data('label')),
        height: NODE_HEIGHT,
        label: 'data(label)',
        'background-opacity': 0.3,
        'border-width': 2,
        'border-color': 'data(colour)',
        'font-family': 'Menlo, Consolas, monospace',
        'font-size': FONT_SIZE,
        'min-zoomed-font-size': 4,
        'text-valign': 'center',
        'text-margin-y': 0,
        'text-background-opacity': 0,
      },
    },
    { selector: 'node.chosen', style: { 'border-width': 4, 'font-weight': 700 } },
    {
      selector: 'edge',
      style: {
        'curve-style': (edge: EdgeSingular) => (skipsRows(edge) ? 'unbundled-bezier' : 'bezier'),
        'control-point-distances': [detour, detour],
        'control-point-weights': [0, 1],
        'target-arrow-shape': 'triangle',
        'line-style': (edge: EdgeSingular) =>
          CALL_KINDS[kinds.get(`${edge.source().id()} ${edge.target().id()}`) ?? 'call'].line,
        'source-endpoint': (edge: EdgeSingular) => (goesRight(edge) ? '50% 0' : 'outside-to-node'),
        'target-endpoint': (edge: EdgeSingular) => (goesRight(edge) ? '-50% 0' : 'outside-to-node'),
        'line-color': theme.colorNeutralForeground4,
        'target-arrow-color': theme.colorNeutralForeground4,
      },
    },
    {
      selector: 'edge.path',
      style: { 'line-color': theme.colorBrandStroke1, 'target-arrow-color': theme.colorBrandStroke1 },
    },
  ];
}

interface CallCanvasProps {
  graph: CallGraph;
  /** The key of the function whose callers and callees are shown. */
  centre?: string;
  /** The keys of the functions that a finding's data passes. */
  path: readonly string[];
  onPick: (nodeKey: string) => void;
}

/** Brings Cytoscape with it, so import it lazily. */
export function CallCanvas({ graph, centre, path, onPick }: CallCanvasProps): ReactNode {
  const drawn = useMemo(() => {
    const drawing: Drawing = {
      nodes: graph.functions.map((one) => ({
        id: one.nodeKey,
        label: labelOf(one),
        colour: colourOf(one),
        shape: 'round-rectangle',
      })),
      edges: graph.calls.map(({ caller, callee }) => ({ from: caller.nodeKey, to: callee.nodeKey })),
    };
    const chosen = new Set(centre ? [centre] : []);
    const look: GraphLook = {
      positions: columnLayout(drawing, [...new Set([...path, ...chosen])]),
      style: (theme) => styleOf(graph, theme),
      focus: centre ?? path[0],
    };
    return { drawing, look, chosen };
  }, [graph, centre, path]);
  return (
    <GraphCanvas
      {...drawn}
      label={`Call graph of ${graph.functions.length} functions. The table shows the same calls as text.`}
      path={path}
      onPick={(id) => id && onPick(id)}
    />
  );
}
