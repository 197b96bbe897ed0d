import type { Theme } from '@fluentui/react-components';
import type { EdgeSingular, StylesheetJson } from 'cytoscape';
import { type ReactNode, useMemo } from 'react';
import { counted } from '@/domain/wording';
import type { Drawing } from '@/ui/graph/drawing';
import { GraphCanvas, type GraphLook } from '@/ui/graph/graph-canvas';
import type { Point } from '@/ui/graph/grown-layout';
import type { UiNode } from './runtime-queries';
import { activityName, shortened, withoutOrigin, wrapped } from './ui-node-labels';
import { pathTo } from './ui-node-tree';

const PAGE = { width: 160, height: 100 };
const SCREEN = { width: 72, height: 156 };
const GAP = { x: 320, y: 40 };
const LABEL_WIDTH = 260;

/** A tree from left to right. A node lies level with its first child. */
function place({ nodes, edges }: Drawing, { width, height }: typeof PAGE): Map<string, Point> {
  const positions = new Map<string, Point>();
  let row = 0;
  function visit(id: string, depth: number): void {
    positions.set(id, { x: depth * (width + GAP.x), y: row * (height + GAP.y) });
    const children = edges.filter(({ from }) => from === id);
    if (children.length === 0) row++;
    for (const { to } of children) visit(to, depth + 1);
  }
  for (const { id } of nodes) if (!positions.has(id)) visit(id, 0);
  return positions;
}

function style(theme: Theme, picture: typeof PAGE): StylesheetJson {
  return [
    {
      selector: 'node',
      style: {
        ...picture,
        label: 'data(label)',
        'font-size': 13,
        'text-margin-y': 8,
        'min-zoomed-font-size': 4,
        'background-color': theme.colorNeutralBackground3,
        'border-width': 1,
        'border-color': theme.colorNeutralStroke1,
      },
    },
    { selector: 'node[image]', style: { 'background-image': 'data(image)', 'background-fit': 'cover' } },
    {
      selector: 'edge, edge.path',
      style: {
        'curve-style': 'taxi',
        'taxi-direction': 'rightward',
        'taxi-turn': '24px',
        'target-arrow-shape': 'triangle',
        'target-label': (edge: EdgeSingular) => edge.target().data('step') as string,
        'target-text-offset': LABEL_WIDTH / 2 + 16,
        'target-text-margin-y': -20,
        'text-wrap': 'wrap',
        'text-max-width': `${LABEL_WIDTH}px`,
        'font-family': 'Inter Variable, sans-serif',
        'font-size': 12,
        'min-zoomed-font-size': 4,
        color: theme.colorNeutralForeground3,
      },
    },
    { selector: 'edge.path', style: { 'z-index': 1 } },
  ];
}

/** The way from a parent may lead through pages that Chromium did not load. */
function lastStep(parentScenario: string, scenarios: readonly string[]): string {
  const last = scenarios.at(-1) ?? '';
  return last === parentScenario ? last : `…${last}`;
}

function drawingOf(nodes: readonly UiNode[], isApp: boolean): Drawing {
  return {
    nodes: nodes.map(({ id, path, title, parent, parentScenario, scenarios, preview }) => ({
      id: String(id),
      label: shortened(isApp ? title || activityName(path) : parent === null ? path : withoutOrigin(path)),
      step: wrapped(lastStep(parentScenario, scenarios)),
      colour: 'transparent',
      shape: 'round-rectangle',
      ...(preview && { image: preview }),
    })),
    edges: nodes.flatMap(({ id, parent }) =>
      parent === null ? [] : [{ from: String(parent), to: String(id) }],
    ),
  };
}

interface UiNodeGraphProps {
  nodes: readonly UiNode[];
  chosen?: UiNode;
  isApp: boolean;
  onPick: (id?: string) => void;
}

export function UiNodeGraph({ nodes, chosen, isApp, onPick }: UiNodeGraphProps): ReactNode {
  const drawing = useMemo(() => drawingOf(nodes, isApp), [nodes, isApp]);
  const picture = isApp ? SCREEN : PAGE;
  const look = useMemo<GraphLook>(
    () => ({
      positions: place(drawing, picture),
      style: (theme) => style(theme, picture),
      focus: drawing.nodes[0]?.id,
      followsPath: true,
    }),
    [drawing, picture],
  );
  const path = useMemo(() => pathTo(nodes, chosen).map(({ id }) => String(id)), [nodes, chosen]);
  const label = `Graph of ${counted(nodes.length, isApp ? 'screen' : 'page')}. The list beside it says the same.`;
  return <GraphCanvas label={label} drawing={drawing} look={look} path={path} onPick={onPick} />;
}
