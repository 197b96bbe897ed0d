import { randomBytes } from 'node:crypto';
import { resolutionOf, type Lookups, type Resolution } from './lookups';

const PROBES_AT_ONCE = 4;
const QUIET_ROUNDS = 2;
const MAX_ROUNDS = 12;
const NO_DATA = '';

/** An alias is told by its target, since the addresses behind it are another zone's to change. */
function marksOf({ aliases, addresses }: Resolution): string[] {
  return aliases[0] ? [aliases[0]] : addresses.length > 0 ? addresses : [NO_DATA];
}

const kindOf = ({ aliases, addresses }: Resolution): string =>
  aliases.length > 0 ? 'alias' : addresses.length > 0 ? 'address' : 'empty';

export const isAbsent = ({ isMissing, aliases }: Resolution): boolean => isMissing && aliases.length === 0;

/** Short enough to fit below any name that has room for a guess. */
const madeUpLabel = (): string => `x${randomBytes(6).toString('hex')}`;

/** The answers that made-up names get: from a wildcard, or from a resolver that invents them. */
export class CatchAll {
  /** Its answers never stopped changing, so no answer of their kind can be told from them. */
  isErratic = false;
  readonly #marks: Set<string>;

  private constructor(
    readonly sample: Resolution,
    private readonly probe: () => Promise<Resolution | undefined>,
  ) {
    this.#marks = new Set(marksOf(sample));
  }

  /** `none` when a made-up name below `level` does not exist; undefined when it got no answer. */
  static async below(level: string, lookups: Lookups): Promise<CatchAll | 'none' | undefined> {
    const probe = async (): Promise<Resolution | undefined> => {
      const name = `${madeUpLabel()}.${level}`;
      const reply = name.length > 253 ? undefined : await lookups.ask(name, 'A');
      return reply && resolutionOf(reply);
    };
    const sample = (await probe()) ?? (await probe());
    if (!sample) return undefined;
    if (isAbsent(sample)) return 'none';
    const catchAll = new CatchAll(sample, probe);
    let quiet = 0;
    for (let round = 0; round < MAX_ROUNDS && quiet < QUIET_ROUNDS; round++)
      quiet = (await catchAll.#learn()) ? 0 : quiet + 1;
    catchAll.isErratic = quiet < QUIET_ROUNDS;
    return catchAll;
  }

  resembles(resolution: Resolution): boolean {
    if (this.isErratic && kindOf(resolution) === kindOf(this.sample)) return true;
    return marksOf(resolution).every((mark) => this.#marks.has(mark));
  }

  /** Answers may come from a pool, so an unknown one counts only once more probes bring nothing new. */
  async explains(resolution: Resolution): Promise<boolean> {
    for (let round = 0; round < MAX_ROUNDS && !this.resembles(resolution); round++) {
      const varies = this.#marks.size > marksOf(this.sample).length;
      if (!(await this.#learn()) && (!varies || round >= MAX_ROUNDS - 1)) return false;
    }
    return this.resembles(resolution);
  }

  async #learn(): Promise<boolean> {
    const before = this.#marks.size;
    for (const resolution of await Promise.all(Array.from({ length: PROBES_AT_ONCE }, this.probe)))
      if (resolution && !isAbsent(resolution)) for (const mark of marksOf(resolution)) this.#marks.add(mark);
    return this.#marks.size > before;
  }
}
