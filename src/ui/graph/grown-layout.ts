import { type Drawing, neighboursIn } from './drawing';
import { NODE_SPACING } from './packed-layout';

export interface Point {
  x: number;
  y: number;
}

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const CELL = NODE_SPACING / 2;

/** Places each new node in free room near a neighbour. Those already placed stay where the user last saw them. */
export function grownLayout(
  { nodes, edges }: Drawing,
  placed: ReadonlyMap<string, Point>,
): Map<string, Point> {
  const positions = new Map(placed);
  const neighbours = neighboursIn(edges);
  const cellOf = (x: number, y: number): string => `${Math.round(x / CELL)},${Math.round(y / CELL)}`;
  const taken = new Set([...placed.values()].map(({ x, y }) => cellOf(x, y)));
  const isCrowded = ({ x, y }: Point): boolean =>
    [-CELL, 0, CELL].some((dx) => [-CELL, 0, CELL].some((dy) => taken.has(cellOf(x + dx, y + dy))));
  const turns = new Map<string | undefined, number>();
  for (const { id } of nodes) {
    if (positions.has(id)) continue;
    const anchor = neighbours.get(id)?.find((other) => positions.has(other));
    const centre = positions.get(anchor ?? '') ?? { x: 0, y: 0 };
    let turn = turns.get(anchor) ?? 0;
    let point;
    do {
      const [radius, angle] = [(CELL / 2) * Math.sqrt(++turn), turn * GOLDEN_ANGLE];
      point = { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
    } while (isCrowded(point));
    turns.set(anchor, turn);
    taken.add(cellOf(point.x, point.y));
    positions.set(id, point);
  }
  return positions;
}
