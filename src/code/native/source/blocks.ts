import { FLAGS, span, type Mask } from './expression';
import { killsOf, readsOf, type Statement } from './statement';

const EVERY_REGISTER = span(0, FLAGS);

export interface Block {
  address: number;
  statements: Statement[];
  successors: Block[];
  predecessors: Block[];
  /** It may go on in code that is not shown. */
  escapes: boolean;
}

function endsFlow({ kind, value, isTail }: Statement): boolean {
  return kind === 'goto' ? !value : Boolean(isTail) || ['switch', 'jump', 'return', 'stop'].includes(kind);
}

/** Each statement gets the address of its instruction. One with no statement shares the line of the next. */
export function blocksOf(
  steps: { address: number; statements: Statement[] }[],
  neverReturns: (call: Statement) => boolean,
): Block[] {
  const labels = new Set(steps.flatMap(({ statements }) => statements.flatMap((one) => one.labels ?? [])));
  const blocks: Block[] = [];
  const ends = (statement?: Statement): boolean =>
    statement !== undefined && (endsFlow(statement) || neverReturns(statement));
  let waiting: number[] = [];
  for (const { address, statements } of steps) {
    const last = blocks.at(-1)?.statements.at(-1);
    if (blocks.length === 0 || labels.has(address) || last?.labels || ends(last))
      blocks.push({ address, statements: [], successors: [], predecessors: [], escapes: false });
    waiting.push(address);
    if (statements[0]) [statements[0].addresses, waiting] = [waiting, []];
    blocks.at(-1)?.statements.push(...statements);
  }
  if (waiting.length > 0)
    blocks.at(-1)?.statements.push({ kind: 'comment', addresses: waiting, text: ['padding'] });

  const byAddress = new Map(blocks.map((block) => [block.address, block]));
  for (const [index, block] of blocks.entries()) {
    const last = block.statements.at(-1);
    const next = new Set([
      ...(last?.labels ?? []).map((label) => byAddress.get(label)),
      ...(ends(last) ? [] : [blocks[index + 1]]),
    ]);
    block.escapes = next.has(undefined) || last?.kind === 'jump';
    block.successors = [...next].filter((one) => one !== undefined);
    for (const successor of block.successors) successor.predecessors.push(block);
  }
  return blocks;
}

/** The first block of each part that the function's start does not lead to: where exceptions land. */
export function orphansOf(blocks: Block[]): Block[] {
  const reached = new Set<Block>();
  return blocks
    .filter((first) => {
      if (reached.has(first)) return false;
      const part = new Set([first]);
      for (const block of part) {
        reached.add(block);
        for (const next of block.successors) if (!reached.has(next)) part.add(next);
      }
      return true;
    })
    .slice(1);
}

/** What holds at the start of each block. `join` gives nothing if the first state already covers the second. */
export function flowForward<State>(
  blocks: Block[],
  { start, unknown }: { start: State; unknown: State },
  through: (block: Block, state: State) => State,
  join: (known: State, arriving: State) => State | undefined,
): Map<Block, State> {
  const states = new Map(orphansOf(blocks).map((block) => [block, unknown]));
  if (blocks[0]) states.set(blocks[0], start);
  const changed = new Set(states.keys());
  while (changed.size > 0)
    for (const block of blocks) {
      if (!changed.delete(block)) continue;
      const end = through(block, states.get(block) as State);
      for (const next of block.successors) {
        const joined = states.has(next) ? join(states.get(next) as State, end) : end;
        if (joined === undefined) continue;
        states.set(next, joined);
        changed.add(next);
      }
    }
  return states;
}

export const liveBefore = (statement: Statement, after: Mask): Mask =>
  (after & ~killsOf(statement)) | readsOf(statement);

/** The registers that may still be read at the start and at the end of each block. */
export function liveness(blocks: Block[]): { atStart: Map<Block, Mask>; atEnd: Map<Block, Mask> } {
  const [atStart, atEnd] = [new Map<Block, Mask>(), new Map<Block, Mask>()];
  const effects = blocks.toReversed().map((block) => ({
    block,
    reads: block.statements.reduceRight((live, one) => liveBefore(one, live), 0n),
    kills: block.statements.reduce((mask, one) => mask | killsOf(one), 0n),
  }));
  const changed = new Set(blocks);
  while (changed.size > 0)
    for (const { block, reads, kills } of effects) {
      if (!changed.delete(block)) continue;
      const end = block.successors.reduce(
        (mask, next) => mask | (atStart.get(next) ?? 0n),
        block.escapes ? EVERY_REGISTER : 0n,
      );
      const start = (end & ~kills) | reads;
      if (start !== atStart.get(block)) for (const previous of block.predecessors) changed.add(previous);
      atEnd.set(block, end);
      atStart.set(block, start);
    }
  return { atStart, atEnd };
}
