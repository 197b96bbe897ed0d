import type { RecordType } from 'dns-packet';
import type { Wildcard } from '@/domain/discovery';
import type { Bounds } from './bounds';
import { CatchAll, isAbsent } from './catch-all';
import type { Ledger } from './ledger';
import { recordsOfResolution, resolutionOf, type Lookups, type Resolution } from './lookups';
import { parentOf } from './names';

/** Resolvers that invent addresses often do so only under a real top-level domain. */
const EMPTY_LEVELS = ['invalid', 'com'];
const SIGNS_OF_LIFE: RecordType[] = ['MX', 'TXT', 'SOA', 'SRV'];

export type Verdict =
  | { state: 'exists'; resolution: Resolution }
  | { state: 'covered'; wildcard: string }
  /** `empty` holds no records, but has names below it. `unknown` got no answer. */
  | { state: 'missing' | 'empty' | 'unknown' };

type Level = { name: string; catchAll: CatchAll } | 'none' | undefined;

/** Tells the names that exist from those that only a wildcard or the resolver answers for. */
export class NameChecker {
  readonly wildcards: (Wildcard & { resolution: Resolution })[] = [];
  readonly #levels = new Map<string, Promise<Level>>();
  #inventions: CatchAll[] = [];

  constructor(
    private readonly lookups: Lookups,
    private readonly bounds: Bounds,
    private readonly ledger: Ledger,
  ) {}

  /** Whether the resolver gives addresses for names that cannot exist. Those then count as no answer. */
  async testResolver(): Promise<boolean> {
    const found = await Promise.all(EMPTY_LEVELS.map((level) => CatchAll.below(level, this.lookups)));
    this.#inventions = found.filter(
      (one): one is CatchAll => one instanceof CatchAll && one.sample.addresses.length > 0,
    );
    return this.#inventions.length > 0;
  }

  isInvented(resolution: Resolution): boolean {
    return this.#inventions.some((one) => one.resembles(resolution));
  }

  /** Whether guesses below a name can be judged. */
  async canGuessBelow(level: string): Promise<boolean> {
    return (await this.#levelAt(level)) !== undefined;
  }

  async check(name: string, source: string): Promise<Verdict> {
    const seed = this.bounds.seedOver(name);
    // A server that holds only our zones refuses other names, which is no fault of the source.
    const reply = await this.lookups.ask(name, 'A', seed && source);
    if (!reply) return { state: 'unknown' };
    const resolution = resolutionOf(reply);
    if (isAbsent(resolution)) return { state: 'missing' };
    for (const invention of this.#inventions)
      if (await invention.explains(resolution)) return { state: 'missing' };
    if (seed && seed !== name) {
      const level = await this.#levelAt(parentOf(name));
      if (!level) {
        this.ledger.failed(source, `Could not tell whether ${parentOf(name)} has a wildcard.`);
        return { state: 'unknown' };
      }
      if (
        level !== 'none' &&
        (level.catchAll.resembles(resolution) || (await level.catchAll.explains(resolution)))
      )
        return reply.answers.length > 0 ? { state: 'covered', wildcard: level.name } : { state: 'missing' };
    }
    return reply.answers.length > 0 ? { state: 'exists', resolution } : this.#checkOtherTypes(name, source);
  }

  async #checkOtherTypes(name: string, source: string): Promise<Verdict> {
    const reply = await this.lookups.ask(name, 'AAAA', source);
    if (!reply) return { state: 'unknown' };
    const exists: Verdict = { state: 'exists', resolution: resolutionOf(reply) };
    if (reply.answers.length > 0) return exists;
    for (const type of SIGNS_OF_LIFE)
      if ((await this.lookups.list(name, type, source)).length > 0) return exists;
    return { state: 'empty' };
  }

  #levelAt(level: string): Promise<Level> {
    let known = this.#levels.get(level);
    if (!known) this.#levels.set(level, (known = this.#explore(level)));
    return known;
  }

  async #explore(level: string): Promise<Level> {
    const catchAll = await CatchAll.below(level, this.lookups);
    if (!catchAll || catchAll === 'none') return catchAll;
    const { sample } = catchAll;
    if (this.isInvented(sample)) return 'none';
    // A wildcard answers at every depth, so this may be one that is known from higher up.
    const above = this.bounds.seedOver(parentOf(level)) ? await this.#levelAt(parentOf(level)) : 'none';
    if (above && above !== 'none' && above.catchAll.resembles(sample)) return above;
    const name = `*.${level}`;
    const records = recordsOfResolution(sample);
    if (records.length > 0)
      this.wildcards.push({ name, records, dangling: sample.isMissing, resolution: sample });
    if (catchAll.isErratic)
      this.ledger.metLimit(
        'dns',
        `${name} keeps changing its answer, so names below it cannot be told from it.`,
      );
    return { name, catchAll };
  }
}
