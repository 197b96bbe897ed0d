import { DISCOVERY_LIMITS, type DiscoveryLimits, type DiscoveryPlan } from '@/domain/discovery';
import { Bounds } from './bounds';
import { Graph } from './graph';
import { inParallel } from './in-parallel';
import { Ledger } from './ledger';
import { Lookups, LOOKUPS_AT_ONCE } from './lookups';
import { NameChecker, type Verdict } from './name-checker';

/** What has been found at or below a seed, and not yet followed. */
export interface Frontier {
  names: string[];
  /** Names that have names below them. */
  branches: string[];
  addresses: string[];
}

/** The state of one discovery, which every source reads and adds to. */
export class Run {
  readonly limits: DiscoveryLimits;
  readonly bounds: Bounds;
  readonly ledger: Ledger;
  readonly graph: Graph;
  readonly lookups: Lookups;
  readonly checker: NameChecker;
  /** Of every name but the guesses that missed. */
  readonly verdicts = new Map<string, Verdict | Promise<Verdict>>();
  /** Whatever has been in a frontier, as a name or address and as a branch. */
  readonly followed = new Set<string>();
  readonly branches = new Set<string>();
  /** The names that the word list was tried below. */
  readonly guessedBelow = new Set<string>();
  frontier: Frontier = { names: [], branches: [], addresses: [] };
  readonly #spent = new Map<keyof DiscoveryLimits, number>();
  readonly #deadline: number;

  constructor(readonly plan: DiscoveryPlan) {
    this.limits = { ...DISCOVERY_LIMITS, ...plan.limits };
    this.bounds = new Bounds(plan);
    this.ledger = new Ledger(plan.sources);
    this.graph = new Graph(this.bounds, this.ledger, this.limits.candidates);
    this.lookups = new Lookups(plan.scope, this.ledger, this.limits.dnsTimeoutMs);
    this.checker = new NameChecker(this.lookups, this.bounds, this.ledger);
    this.#deadline = Date.now() + this.limits.seconds * 1000;
  }

  /** Takes `amount` from a limit, if that much is left. */
  spend(limit: keyof DiscoveryLimits, amount = 1): boolean {
    const spent = (this.#spent.get(limit) ?? 0) + amount;
    if (spent <= this.limits[limit]) this.#spent.set(limit, spent);
    return spent <= this.limits[limit];
  }

  /** Works through a source's items while there is time and a resolver. */
  each<Item>(
    source: string,
    items: Iterable<Item>,
    work: (item: Item) => Promise<unknown>,
    workers = LOOKUPS_AT_ONCE,
  ): Promise<void> {
    return inParallel(this.#whileAble(source, items), workers, work);
  }

  *#whileAble<Item>(source: string, items: Iterable<Item>): Iterable<Item> {
    for (const item of items) {
      if (this.lookups.isDead) return this.ledger.failed(source, 'The DNS server stopped answering.');
      if (Date.now() >= this.#deadline)
        return this.ledger.metLimit(source, `A run stops looking after ${this.limits.seconds} seconds.`);
      yield item;
    }
  }
}
