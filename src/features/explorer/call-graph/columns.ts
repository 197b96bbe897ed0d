import { groupBy } from '@/domain/grouped';
import type { Drawing } from '@/ui/graph/drawing';
import type { Point } from '@/ui/graph/grown-layout';

export const FONT_SIZE = 12;
export const NODE_HEIGHT = 26;
const ROW_HEIGHT = 34;
/** Leaves room for the arrows between the steps of a path. */
export const SPINE_ROW_HEIGHT = 72;
const MIN_GAP = 56;

/** Labels are in a font of fixed width. */
export const widthOf = (label: string): number => label.length * FONT_SIZE * 0.61 + 20;

/** The spine is column 0. Its callees go to the right, its callers to the left, each beside what led to it. */
function columnsOf({ edges }: Drawing, spine: readonly string[]): Map<number, string[]> {
  const levels = new Map(spine.map((id) => [id, 0]));
  for (const [near, far, step] of [
    ['from', 'to', 1],
    ['to', 'from', -1],
  ] as const) {
    const leaving = groupBy(edges, (edge) => edge[near]);
    // A set's walk takes in what is added on the way, so this goes breadth first.
    const reached = new Set(spine);
    for (const id of reached)
      for (const { [far]: next } of leaving.get(id) ?? []) {
        reached.add(next);
        if (!levels.has(next)) levels.set(next, (levels.get(id) ?? 0) + step);
      }
  }
  return groupBy(levels.keys(), (id) => levels.get(id) ?? 0);
}

export function columnLayout(drawing: Drawing, spine: readonly string[]): Map<string, Point> {
  const widths = new Map(drawing.nodes.map(({ id, label }) => [id, widthOf(label)]));
  const positions = new Map<string, Point>();
  let [left, lastRows] = [0, 0];
  for (const [level, ids] of [...columnsOf(drawing, spine)].sort(([a], [b]) => a - b)) {
    const width = Math.max(...ids.map((id) => widths.get(id) ?? 0));
    const rowHeight = level === 0 ? SPINE_ROW_HEIGHT : ROW_HEIGHT;
    // The arrows to a tall column need room to fan out.
    left += MIN_GAP + 3 * Math.max(ids.length, lastRows);
    for (const [row, id] of ids.entries()) {
      const slack = (width - (widths.get(id) ?? 0)) / 2;
      positions.set(id, {
        x: left + width / 2 - Math.sign(level) * slack,
        y: (row - (ids.length - 1) / 2) * rowHeight,
      });
    }
    [left, lastRows] = [left + width, ids.length];
  }
  return positions;
}
