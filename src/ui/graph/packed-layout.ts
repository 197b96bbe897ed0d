import { hierarchy, pack } from 'd3-hierarchy';
import { type Drawing, neighboursIn } from './drawing';

export const NODE_SPACING = 130;

interface Cluster {
  id?: string;
  children?: Cluster[];
}

/** A spanning tree of each connected part, from its busiest node. A node lies first in its own cluster. */
function clustersOf({ nodes, edges }: Drawing): Cluster[] {
  const neighbours = neighboursIn(edges);
  const degreeOf = (id: string): number => neighbours.get(id)?.length ?? 0;
  const members = new Map<string, Cluster[]>();
  const clusterAt = (id: string): Cluster => {
    const children = [{ id }];
    members.set(id, children);
    return { children };
  };
  const parts: Cluster[] = [];
  for (const root of nodes.map(({ id }) => id).sort((a, b) => degreeOf(b) - degreeOf(a))) {
    if (members.has(root)) continue;
    parts.push(clusterAt(root));
    const queue = [root];
    for (const id of queue) {
      for (const next of neighbours.get(id) ?? []) {
        if (members.has(next)) continue;
        members.get(id)?.push(clusterAt(next));
        queue.push(next);
      }
    }
  }
  return parts;
}

/** Packs each node's branches around it. Unlike a force layout, it takes no time to speak of at any size. */
export function packedLayout(drawing: Drawing): Map<string, { x: number; y: number }> {
  const packed = pack<Cluster>().radius(() => NODE_SPACING / 2)(
    hierarchy<Cluster>({ children: clustersOf(drawing) }),
  );
  return new Map(
    packed.leaves().flatMap(({ data: { id }, x, y }) => (id === undefined ? [] : [[id, { x, y }]])),
  );
}
