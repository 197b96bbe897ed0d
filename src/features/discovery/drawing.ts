import { PALETTE } from '@/domain/palette';
import type { Drawing, DrawnNode, Edge } from '@/ui/graph/drawing';
import type { Candidate } from './candidates';

const LIKELY_SCORE = 70;

const LOOKS = {
  asset: ['Confirmed', PALETTE.Teal],
  likely: [`Score ${LIKELY_SCORE} or more`, PALETTE.Amber],
  unsure: ['Lower score', PALETTE.Purple],
  thirdParty: ['Third party', PALETTE.Blue],
  dropped: ['Rejected or pruned', PALETTE.Slate],
  between: ['Outside the search', '#b9c4c7'],
} satisfies Record<string, [label: string, colour: string]>;

export const LEGEND = Object.values(LOOKS);

const SHAPES: Partial<Record<string, DrawnNode['shape']>> = {
  domain: 'ellipse',
  subdomain: 'ellipse',
  ip: 'round-diamond',
  androidapp: 'round-rectangle',
  iosapp: 'round-rectangle',
};

function lookOf({ state, thirdParty, score }: Candidate): keyof typeof LOOKS {
  if (state !== 'PENDING') return state === 'CONFIRMED' ? 'asset' : 'dropped';
  return thirdParty ? 'thirdParty' : score >= LIKELY_SCORE ? 'likely' : 'unsure';
}

/** An ancestor is known only by its key. If it is no candidate in sight, its id is that key after a colon. */
export function idsByKey(candidates: readonly Candidate[]): (key: string) => string {
  const ids = new Map(candidates.map(({ id, key }) => [key, String(id)]));
  return (key) => ids.get(key) ?? `:${key}`;
}

/** A name less the domain that it was found from, which would fill the picture with the same words. */
function briefOf({ label, ancestorNodeKeys: [root] }: Candidate): string | undefined {
  return root && label.endsWith(`.${root}`) ? label.slice(0, -root.length - 1) : undefined;
}

export function drawingOf(candidates: readonly Candidate[]): Drawing {
  const idOf = idsByKey(candidates);
  const nodes = new Map<string, DrawnNode>();
  const edges: Edge[] = [];
  for (const candidate of candidates) {
    const { label, type, ancestorNodeKeys } = candidate;
    const id = String(candidate.id);
    nodes.set(id, {
      id,
      label,
      brief: briefOf(candidate),
      shape: SHAPES[type] ?? 'round-hexagon',
      colour: LOOKS[lookOf(candidate)][1],
    });
    ancestorNodeKeys.forEach((key, depth) => {
      const [from, next] = [idOf(key), ancestorNodeKeys[depth + 1]];
      if (from.startsWith(':') && (depth === 0 || !nodes.has(from)))
        nodes.set(from, {
          id: from,
          label: key,
          shape: 'ellipse',
          colour: LOOKS[depth === 0 ? 'asset' : 'between'][1],
        });
      edges.push({ from, to: next === undefined ? id : idOf(next) });
    });
  }
  for (const { id, parentNodeKeys } of candidates)
    for (const from of parentNodeKeys.map(idOf)) if (nodes.has(from)) edges.push({ from, to: String(id) });
  return { nodes: [...nodes.values()], edges };
}

/** The candidates that hang from a node, at any depth. */
export function branchOf({ edges }: Drawing, id: string): string[] {
  const found = new Set([id]);
  for (const node of found) for (const { from, to } of edges) if (from === node) found.add(to);
  return [...found].filter((node) => !node.startsWith(':'));
}
