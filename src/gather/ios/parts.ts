import { messageOf } from '@/domain/errors';
import { Incomplete } from '@/facts/query';

/** What was read of many files, and a sentence for each that could not be read. */
export interface Parts<Item> {
  items: Item[];
  gaps: string[];
}

/** Reads one file after another, so that only one is in memory, and a damaged one costs no other. */
export async function readEach<Item>(
  paths: string[],
  read: (path: string, index: number) => Promise<Item[]>,
): Promise<Parts<Item>> {
  const found: Item[][] = [];
  const gaps: string[] = [];
  for (const [index, path] of paths.entries()) {
    try {
      found.push(await read(path, index));
    } catch (error) {
      gaps.push(`${path} cannot be read: ${messageOf(error).replace(/\.$/, '').slice(0, 300)}.`);
    }
  }
  return { items: found.flat(), gaps };
}

export function toReply<Item>({ items, gaps }: Parts<Item>): Item[] | Incomplete<Item[]> {
  const [first] = gaps;
  if (first === undefined) return items;
  return new Incomplete(
    items,
    gaps.length > 1 ? `${first} ${gaps.length - 1} more could not be read.` : first,
  );
}
