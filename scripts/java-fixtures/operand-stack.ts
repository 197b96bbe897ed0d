import { moveSuffix, totalWords, wordsOf } from './descriptors';

export interface Value {
  type: string;
  register: number;
}

/** Most DEX instructions can name only the registers below this. */
const LOW_REGISTERS = 16;

/**
 * The JVM's operand stack, in the first registers. A value that is loaded or duplicated stays in the
 * register that holds it until it has to move, so that the code has few more moves than d8 writes.
 */
export class OperandStack {
  values: Value[] = [];

  constructor(private readonly emit: (line: string) => void) {}

  get types(): string[] {
    return this.values.map(({ type }) => type);
  }

  /** Returns the register to write the new value to. */
  push(type: string): number {
    const register = totalWords(this.types);
    if (register + wordsOf(type) > LOW_REGISTERS) throw new Error('An expression is too deep. Split it.');
    this.values.push({ type, register });
    return register;
  }

  pushCopy(value: Value): void {
    if (value.register + 1 < LOW_REGISTERS) this.values.push({ ...value });
    else this.move(this.push(value.type), value);
  }

  pop(count: number): Value[] {
    return this.values.splice(this.values.length - count);
  }

  popWords(words: number): Value[] {
    let count = 0;
    while (totalWords(this.types.slice(this.values.length - count)) < words) count++;
    return this.pop(count);
  }

  move(to: number, { type, register }: Value): void {
    if (to === register) return;
    const form = to >= LOW_REGISTERS || register >= LOW_REGISTERS ? '/from16' : '';
    this.emit(`move${moveSuffix(type)}${form} v${to}, v${register}`);
  }

  /** Moves values to the registers of their own places on the stack, where branches expect them. */
  settle(wanted: (value: Value, index: number) => boolean = () => true): void {
    let home = 0;
    this.values.forEach((value, index) => {
      if (wanted(value, index)) {
        this.move(home, value);
        value.register = home;
      }
      home += wordsOf(value.type);
    });
  }

  reset(types: string[]): void {
    this.values = [];
    for (const type of types) this.push(type);
  }

  duplicate(words: number, under: number): void {
    if (under) this.settle();
    const top = this.popWords(words);
    const skipped = this.popWords(under);
    if (!under) return void this.values.push(...top, ...top.map((value) => ({ ...value })));
    const moved = [...skipped, ...top];
    for (const value of moved.toReversed()) this.move(value.register + words, value);
    for (const { type, register } of top) this.move(this.push(type), { type, register: register + words });
    for (const { type } of moved) this.push(type);
  }
}
