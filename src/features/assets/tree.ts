import { fold } from '@/domain/fold';
import { counted } from '@/domain/wording';

interface Branch {
  id: number;
  name: string;
  parent?: { id: number } | null;
}

export type InTree<Item> = Item & { depth: number };

/** Each item after its parent, and siblings by name. An item whose parent is not among them is a root. */
export function inTreeOrder<Item extends Branch>(items: readonly Item[]): InTree<Item>[] {
  const ids = new Set(items.map(({ id }) => id));
  const children = new Map<number | undefined, Item[]>();
  for (const item of items.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))) {
    const parentId = item.parent && ids.has(item.parent.id) ? item.parent.id : undefined;
    if (!children.get(parentId)?.push(item)) children.set(parentId, [item]);
  }
  const below = (id: number | undefined, depth: number): InTree<Item>[] =>
    (children.get(id) ?? []).flatMap((item) => [{ ...item, depth }, ...below(item.id, depth + 1)]);
  return below(undefined, 0);
}

/** A tree without one item and all beneath it, which is where that item may move to. */
export function outsideOf<Item extends Branch>(tree: readonly InTree<Item>[], id?: number): InTree<Item>[] {
  const start = tree.findIndex((item) => item.id === id);
  const depth = tree[start]?.depth;
  if (depth === undefined) return [...tree];
  const end = tree.findIndex((item, index) => index > start && item.depth <= depth);
  return [...tree.slice(0, start), ...(end < 0 ? [] : tree.slice(end))];
}

/** The items with one of these names and all beneath them, or with no names the whole tree. */
export function branchesNamed<Item extends Branch>(
  tree: readonly InTree<Item>[],
  names: string[],
): InTree<Item>[] {
  const wanted = names.map(fold);
  const ids = new Set<number | undefined>();
  for (const { id, name, parent } of tree)
    if (wanted.includes(fold(name)) || ids.has(parent?.id)) ids.add(id);
  return tree.filter(({ id }) => names.length === 0 || ids.has(id));
}

export function containsAll(text: string, searches: string[]): boolean {
  return searches.every((search) => fold(text).includes(fold(search)));
}

/** What deleting an item does to those directly beneath it, as a sentence and a space, or nothing. */
export function fateOfChildren(
  tree: readonly Branch[],
  { id, parent }: { id: number; parent: { name: string } | null },
  noun: string,
): string {
  const count = tree.filter((item) => item.parent?.id === id).length;
  const place = parent ? `under ${parent.name}` : 'to the top level';
  return count > 0 ? `The ${counted(count, noun)} beneath it will move ${place}. ` : '';
}
