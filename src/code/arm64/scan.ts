import { callsIn, type CallSite, type Effect, type FunctionCode } from './function-calls';
import { distanceOf, flowOf } from './instructions';
import { Program, type CodeRange } from './program';
import { referencesIn } from './references';

/** A longer function is read in pieces, which bounds the memory that its states take. */
const MAX_FUNCTION_INSTRUCTIONS = 65_536;

export interface Arm64Code {
  /** The code whose calls are wanted: `__text` or `.text`. */
  text: CodeRange;
  /** Further code that it calls through: `__stubs`, `__objc_stubs` or `.plt`. */
  stubs: CodeRange[];
  /** Ascending. Where a binary lists none, the target of each `bl` is taken for one. */
  functionStarts?: readonly number[];
  effectOf?: (slot: number) => Effect;
}

function calledAddresses(address: number, words: Int32Array): number[] {
  const called = new Set<number>();
  words.forEach((word, index) => {
    if (flowOf(word) === 'call') called.add(address + (index + distanceOf(word)) * 4);
  });
  return [...called].sort((a, b) => a - b);
}

function* piecesOf(program: Program, code: Arm64Code): Iterable<{ start: number; piece: FunctionCode }> {
  const { address } = code.text;
  const words = program.ranges[0]?.words ?? new Int32Array();
  const end = address + words.length * 4;
  const listed = code.functionStarts?.length ? code.functionStarts : calledAddresses(address, words);

  let start = address;
  for (const next of [...listed, end]) {
    if (next <= start || next > end || (next - address) % 4 !== 0) continue;
    const last = (next - address) / 4;
    for (let first = (start - address) / 4; first < last; first += MAX_FUNCTION_INSTRUCTIONS) {
      const part = words.subarray(first, Math.min(first + MAX_FUNCTION_INSTRUCTIONS, last));
      yield { start, piece: { start: address + first * 4, words: part } };
    }
    start = next;
  }
}

export interface ScannedFunction {
  start: number;
  /** The addresses that it calls, loads or forms, itself or in a stub that it calls. Some appear twice. */
  references: number[];
  /** The address of the instruction that makes each of them. */
  origins(): number[];
  /**
   * With the arguments that are the same on every path to each. This costs many times more than the references,
   * which tell whether it is worth it.
   */
  calls(): CallSite[];
}

export function* scanFunctions(code: Arm64Code): Iterable<ScannedFunction> {
  const program = new Program([code.text, ...code.stubs]);
  for (const { start, piece } of piecesOf(program, code))
    yield {
      start,
      references: referencesIn(program, piece),
      origins() {
        const origins: number[] = [];
        referencesIn(program, piece, origins);
        return origins;
      },
      calls: () => callsIn(program, piece, code.effectOf),
    };
}
