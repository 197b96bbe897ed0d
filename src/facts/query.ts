/** A question about a target. Large facts take arguments, so that only the part asked for is ever kept. */
export interface FactQuery<Value = unknown> {
  name: string;
  /** Plain JSON: equal arguments are answered once. */
  args?: unknown;
  /** Never set. It carries the type of the answer. */
  value?: Value;
}

export interface Fact<Value, Args extends [unknown?]> {
  (...args: Args): FactQuery<Value>;
  factName: string;
}

/** Declares a fact: `defineFact<Manifest>('android.manifest')`, or `defineFact<Match[], [Search]>(…)` for a query. */
export function defineFact<Value, Args extends [unknown?] = []>(name: string): Fact<Value, Args> {
  return Object.assign((...[args]: Args) => ({ name, args }), { factName: name });
}

/** An answer drawn from only part of the target. Its findings count, but it can verify no fix. */
export class Incomplete<Value> {
  constructor(
    readonly value: Value,
    readonly reason: string,
  ) {}
}

type Reply<Value> = Value | Incomplete<Value>;

export function withGap<Value>(value: Value, gap?: string): Reply<Value> {
  return gap ? new Incomplete(value, gap) : value;
}

export interface Answerer {
  name: string;
  /** Throws when the fact cannot be had; the message becomes the reason why its checks did not run. */
  reply(args: unknown): Promise<Reply<unknown>>;
  /** For replies that are worked out as a check reads them: why they turned out partial. */
  lateGap?(): string | undefined;
}

export function answer<Value, Args extends [unknown?]>(
  fact: Fact<Value, Args>,
  reply: (...args: Args) => Reply<NoInfer<Value>> | Promise<Reply<NoInfer<Value>>>,
): Answerer {
  return { name: fact.factName, reply: async (args) => reply(...([args] as unknown as Args)) };
}

/** For facts that cannot be had, all for one reason. */
export function unanswered(facts: { factName: string }[], reason: string | undefined): Answerer[] {
  return facts.map(({ factName }) => ({ name: factName, reply: () => Promise.reject(new Error(reason)) }));
}
