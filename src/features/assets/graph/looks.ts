import { OWNERSHIP_LABELS, OWNERSHIP_TYPES } from '@/domain/ownership';
import { PALETTE } from '@/domain/palette';
import type { Drawing, DrawnNode } from '@/ui/graph/drawing';
import type { Graph, GraphNode } from './graph';

const COLOURS = {
  INTERNAL: PALETTE.Teal,
  ACQUISITION: PALETTE.Purple,
  THIRD_PARTY_SERVICE: PALETTE.Blue,
  REJECTED: PALETTE.Slate,
  unowned: PALETTE.Amber,
  outside: '#b9c4c7',
};

const SHAPES: Record<GraphNode['kind'], DrawnNode['shape']> = {
  domain: 'ellipse',
  ipv4: 'round-diamond',
  ipv6: 'round-diamond',
  android: 'round-rectangle',
  ios: 'round-rectangle',
  node: 'round-hexagon',
};

export const LEGEND: [label: string, colour: string][] = [
  ...OWNERSHIP_TYPES.map((type): [string, string] => [OWNERSHIP_LABELS[type], COLOURS[type]]),
  ['No owner', COLOURS.unowned],
  ['Not in the inventory', COLOURS.outside],
];

export function drawingOf({ nodes, edges }: Graph): Drawing {
  return {
    nodes: nodes.map(({ id, label, kind, assetId, ownershipType, customColor }) => ({
      id,
      label,
      shape: SHAPES[kind],
      colour: customColor ?? COLOURS[ownershipType ?? (assetId ? 'unowned' : 'outside')],
    })),
    edges: edges.map(({ fromId, toId }) => ({ from: fromId, to: toId })),
  };
}
