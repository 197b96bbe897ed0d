/** Takes items only as workers fall free, so a list of a million guesses costs no million promises. */
export async function inParallel<Item>(
  items: Iterable<Item>,
  workers: number,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const iterator = items[Symbol.iterator]();
  const running: Promise<void>[] = [];
  const drain = async (first: IteratorResult<Item>): Promise<void> => {
    for (let next = first; !next.done; next = iterator.next()) await work(next.value);
  };
  while (running.length < workers) {
    const next = iterator.next();
    if (next.done) break;
    running.push(drain(next));
  }
  await Promise.all(running);
}
