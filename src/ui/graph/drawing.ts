export interface DrawnNode {
  id: string;
  label: string;
  /** Stands in for the label until the node is marked. */
  brief?: string;
  colour: string;
  shape: 'ellipse' | 'round-rectangle' | 'round-diamond' | 'round-hexagon';
}

export interface Edge {
  from: string;
  to: string;
}

export interface Drawing {
  nodes: readonly DrawnNode[];
  edges: readonly Edge[];
}

/** For each node that has any, the nodes at the other end of its edges. */
export function neighboursIn(edges: readonly Edge[]): Map<string, string[]> {
  const neighbours = new Map<string, string[]>();
  const add = (id: string, other: string): void =>
    void (neighbours.get(id)?.push(other) ?? neighbours.set(id, [other]));
  for (const { from, to } of edges) {
    add(from, to);
    add(to, from);
  }
  return neighbours;
}
