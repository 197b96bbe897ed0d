import type { Value } from '../language/values';
import type { Block } from '../template';
import { splitNumber } from '../variables';
import type { Answer } from './answer';

/** A template's earlier answers, as `body_2` and `dns_cname` name their parts. */
export class History {
  readonly #byPrefix = new Map<string, Answer>();
  /** Of the protocol that was spoken last. */
  #byNumber: (Answer | undefined)[] = [];
  #protocol?: Block['protocol'];

  /** Answers are large, so they are kept by number only where the template reads them so. */
  constructor(readonly looksBack: boolean) {}

  /** Forgets what the block was told for another set of payloads. */
  beginRound({ protocol, offset }: Block): void {
    this.#byNumber = protocol === this.#protocol ? this.#byNumber.slice(0, offset + 1) : [];
    this.#protocol = protocol;
  }

  add(block: Block, number: number, answer: Answer): void {
    if (this.looksBack) this.#byNumber[number] = answer;
    for (const prefix of block.prefixes) this.#byPrefix.set(prefix, answer);
  }

  get numbered(): Answer[] {
    return this.#byNumber.filter((answer) => answer !== undefined);
  }

  get latest(): Answer[] {
    return [...new Set(this.#byPrefix.values())];
  }

  part(name: string): Value | undefined {
    for (let at = name.lastIndexOf('_'); at > 0; at = name.lastIndexOf('_', at - 1)) {
      const answer = this.#byPrefix.get(name.slice(0, at));
      if (answer) return answer.part(name.slice(at + 1));
    }
    const [base, number] = splitNumber(name);
    return this.#byNumber[number]?.part(base);
  }
}
