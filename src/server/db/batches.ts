/** Rows per background transaction. The embedded database has one connection, so each aims at 50 ms. */
export const BATCH_SIZE = 250;

export function* batchesOf<T>(items: readonly T[], size: number = BATCH_SIZE): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** Walks rows by id. Each step handles the rows after an id and returns them; an empty step ends the walk. */
export async function walkById(step: (afterId: number) => Promise<{ id: number }[]>): Promise<void> {
  let last = (await step(0)).at(-1);
  while (last) last = (await step(last.id)).at(-1);
}
