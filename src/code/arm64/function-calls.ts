import { distanceOf, execute, flowOf } from './instructions';
import { slotOf, type Exit, type Program } from './program';
import { SP, State } from './state';
import { stackOffsetOf, type StackSlot, type Value } from './values';

/** A function that has not settled by then is read once more, with nothing carried between its blocks. */
const MAX_SWEEPS = 12;

export interface CallSite {
  /** Of the instruction. A jump that leaves the function is a call too. */
  address: number;
  /** The address that the instruction names, or what its register holds. */
  target: Value | undefined;
  /** The address of the pointer through which the call goes, directly or by a stub: an import's GOT entry. */
  slot: number | undefined;
  /** The callee is so short that it was followed, and all that it does is known. */
  followed: boolean;
  /** x0 to x7, as the callee gets them. */
  args: (Value | undefined)[];
  /** What is known of the stack. */
  stack: readonly StackSlot[];
}

/**
 * What an import does to the registers, where that is more than the calling convention promises: it returns
 * the register of this number unchanged, as `objc_retain` does, keeps them all, as a stack probe does, or
 * stores x1 at the address in x0, as `objc_storeStrong` does.
 */
export type Effect = number | 'keeps-all' | 'stores' | undefined;

export interface FunctionCode {
  start: number;
  words: Int32Array;
}

/** Sees the state before an instruction that does not branch. Of several visits to one address, the last one counts. */
export type Observer = (state: State, word: number, address: number) => void;

/** Follows values through one function until the state at each branch target no longer changes. */
class FunctionWalk {
  readonly calls = new Map<number, CallSite>();
  readonly #targets = new Set<number>();
  readonly #entries = new Map<number, State>();
  readonly #changed = new Set<number>();
  readonly #reached: Uint8Array;
  /** For blocks that only a jump table or an exception leads to. */
  #frame: State | undefined;
  #isolated = false;

  constructor(
    private readonly program: Program,
    private readonly code: FunctionCode,
    private readonly effectOf: (slot: number) => Effect,
    private readonly observe?: Observer,
  ) {
    const { words } = code;
    this.#reached = new Uint8Array(words.length);
    for (let index = 0; index < words.length; index++) {
      const flow = flowOf(words[index] ?? 0);
      if (flow === 'jump' || flow === 'fork') this.#targets.add(index + distanceOf(words[index] ?? 0));
    }
  }

  run(): void {
    this.#reach(0, new State());
    for (let sweep = 0; sweep < MAX_SWEEPS; sweep++) {
      this.#sweep(this.#changed.size === 0);
      if (this.#changed.size === 0 && !this.#reached.includes(0)) return;
    }
    this.#isolated = true;
    this.#entries.clear();
    this.#reached.fill(0);
    this.#sweep(true);
  }

  /** A branch target waits for a branch to reach it, until `settled` shows that none will. */
  #sweep(settled: boolean): void {
    for (let index = 0; index < this.code.words.length;) {
      const entry = this.#changed.delete(index) ? this.#entries.get(index) : undefined;
      if (entry) index = this.#walkBlock(index, entry.copy());
      else if (this.#reached[index]) index++;
      else if (settled || !this.#targets.has(index)) {
        const unknown = (this.#frame ?? new State()).frame();
        if (this.#targets.has(index)) this.#entries.set(index, unknown.copy());
        index = this.#walkBlock(index, unknown);
      } else index = this.#endOfBlock(index);
    }
  }

  #endOfBlock(first: number): number {
    const { words } = this.code;
    let index = first + 1;
    const ends = (word: number): boolean =>
      ['jump', 'jump-register', 'return', 'trap'].includes(flowOf(word));
    while (index < words.length && !this.#targets.has(index) && !ends(words[index - 1] ?? 0)) index++;
    return index;
  }

  #reach(index: number, state: State): void {
    if (this.#isolated || index < 0 || index >= this.code.words.length) return;
    const entry = this.#entries.get(index);
    if (!entry) this.#entries.set(index, state.copy());
    if (!entry || entry.join(state)) this.#changed.add(index);
  }

  /** Gives the index at which the block ends. */
  #walkBlock(first: number, state: State): number {
    const { start, words } = this.code;
    for (let index = first; index < words.length; index++) {
      if (index > first && this.#targets.has(index)) {
        this.#reach(index, state);
        return index;
      }
      this.#reached[index] = 1;
      const word = words[index] ?? 0;
      const address = start + index * 4;
      const flow = flowOf(word);
      if (flow === 'next') {
        this.observe?.(state, word, address);
        execute(state, word, address);
        continue;
      }
      if (flow === 'return' || flow === 'trap') return index + 1;
      if (!this.#frame && stackOffsetOf(state.registers[SP])) this.#frame = state.frame();
      if (flow === 'call-register' || flow === 'jump-register')
        this.#call(state, address, state.read((word >>> 5) & 31));
      else {
        const next = index + distanceOf(word);
        const inside = next >= 0 && next < words.length;
        if (flow !== 'call' && inside) this.#reach(next, state);
        else this.#call(flow === 'fork' ? state.copy() : state, address, start + next * 4);
      }
      if (flow === 'jump' || flow === 'jump-register') return index + 1;
    }
    return words.length;
  }

  #call(state: State, address: number, target: Value | undefined): void {
    const stub = typeof target === 'number' ? this.program.stubAt(target) : undefined;
    const given = state.registers.slice(0, 8);
    const exit: Exit = stub ? stub.run(state) : target;
    const slot = slotOf(exit);
    this.calls.set(address, {
      address,
      target,
      slot,
      followed: exit === 'return',
      args: stub && exit !== 'return' ? state.registers.slice(0, 8) : given,
      stack: state.slots,
    });
    const effect = slot === undefined ? undefined : this.effectOf(slot);
    if (exit === 'return' || effect === 'keeps-all') return;
    if (effect === 'stores') {
      state.store(state.registers[0], 8, state.registers[1]);
      // It writes nothing else, whatever the other registers still point at.
      state.registers.fill(undefined, 0, 9);
    }
    state.afterCall(typeof effect === 'number' ? state.registers[effect] : { kind: 'result', call: address });
  }
}

/** The calls of one function, by address. */
export function callsIn(
  program: Program,
  code: FunctionCode,
  effectOf: (slot: number) => Effect = () => undefined,
  observe?: Observer,
): CallSite[] {
  const walk = new FunctionWalk(program, code, effectOf, observe);
  walk.run();
  return [...walk.calls.values()].sort((a, b) => a.address - b.address);
}
