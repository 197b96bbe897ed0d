import { isIP } from 'node:net';
import { parse } from 'tldts';
import { Refusal } from '@/domain/errors';
import { render, type Scope } from './language/evaluate';
import { LETTERS, randomText } from './language/helpers';
import type { Text } from './language/parse';
import { rememberingLast } from './language/remember';
import { NoValue, type Value } from './language/values';
import { TEMPLATE_LIMITS } from './limits';
import type { NamedTexts } from './template';

export const RANDOM_NAME = /^randstr(_\w+)?$/;
const RANDOM_LENGTH = 27;
/** Stands in an outline for what is not known before a request is sent. */
export const UNKNOWN = '\u0100';

/** `body_2` as `body` and 2. Without a number, that is 0. */
export function splitNumber(name: string): [base: string, number: number] {
  const [, base, number] = /^(.+)_([1-9]\d{0,2})$/.exec(name) ?? [];
  return base ? [base, Number(number)] : [name, 0];
}

export function whyUnset(name: string): string {
  return `It uses "${name.slice(0, 80)}", which is no variable, payload, extractor, part or argument of the agent.`;
}

/** Where a template runs: an origin, a port, or just the host. */
export interface Spot {
  host: string;
  origin?: string;
  port?: number;
}

export const targetVariables = rememberingLast(
  variablesOf,
  ({ host, origin, port }) => `${host} ${origin} ${port}`,
);

function variablesOf({ host, origin, port }: Spot): Map<string, string> {
  const inUrl = isIP(host) === 6 ? `[${host}]` : host;
  const [Scheme = '', Hostname = port ? `${inUrl}:${port}` : inUrl] = origin?.split('://') ?? [];
  const { domain, domainWithoutSuffix, publicSuffix, subdomain } = parse(host);
  return new Map(
    Object.entries({
      ...{ BaseURL: origin ?? Hostname, RootURL: origin ?? Hostname, Scheme, Hostname, Path: '', File: '' },
      ...{ Host: host, Port: String(port ?? ''), FQDN: host, RDN: domain ?? host },
      ...{ DN: domainWithoutSuffix ?? host, TLD: publicSuffix ?? '', SD: subdomain ?? '' },
    }),
  );
}

export interface Sources {
  variables: NamedTexts;
  target: Map<string, string>;
  /** The agent's arguments. They replace variables of the same name. */
  given?: Map<string, Value>;
  /** For a look at what a template would send: chance and the clock then have no value. */
  outline?: boolean;
}

/** The names of one run of a template. A variable is worked out when it is first used, and then stays. */
export class Variables implements Scope {
  /** What extractors and named reads gave. */
  readonly extracted = new Map<string, Value>();
  /** Finds a part of an earlier answer. */
  earlier?: (name: string) => Value | undefined;
  readonly #variables: Map<string, Text>;
  #payloads = new Map<string, Text>();
  readonly #settled = new Map<string, string>();
  /** Those values that hold for this set of payloads only. */
  readonly #ofRound = new Set<string>();
  readonly #open: string[] = [];
  #spent = 0;
  #started: number | undefined;

  constructor(readonly sources: Sources) {
    this.#variables = new Map(sources.variables);
  }

  beginRound(payloads: NamedTexts): void {
    this.#payloads = new Map(payloads);
    for (const name of [...this.#ofRound, ...this.#payloads.keys()]) this.#settled.delete(name);
    this.#ofRound.clear();
  }

  get(name: string): Value | undefined {
    const { target, given } = this.sources;
    const payload = this.#payloads.get(name);
    if (payload || this.#ofRound.has(name)) for (const user of [name, ...this.#open]) this.#ofRound.add(user);
    const known = payload ? undefined : (this.extracted.get(name) ?? given?.get(name));
    if (known !== undefined) return known;
    const text = payload ?? this.#variables.get(name);
    if (text) return this.#settle(name, () => render(text, this));
    if (!RANDOM_NAME.test(name)) return target.get(name) ?? this.earlier?.(name);
    this.vary();
    return this.#settle(name, () => randomText(RANDOM_LENGTH, LETTERS.slice(0, 26)));
  }

  #settle(name: string, work: () => string): string {
    let value = this.#settled.get(name);
    if (value !== undefined) return value;
    if (this.#open.includes(name)) throw new Refusal(`The variable "${name}" is defined by itself.`);
    if (this.#open.length > TEMPLATE_LIMITS.expressionDepth)
      throw new Refusal('Its variables are nested too deeply.');
    this.#open.push(name);
    try {
      this.#settled.set(name, (value = work()));
    } finally {
      this.#open.pop();
    }
    let held = 0;
    for (const { length } of this.#settled.values()) held += length;
    if (held > TEMPLATE_LIMITS.valueBytes)
      throw new Refusal(`Its variables hold over ${TEMPLATE_LIMITS.valueBytes / 1024 ** 2} MB.`);
    return value;
  }

  vary(): void {
    if (this.sources.outline) throw new NoValue('it changes from scan to scan');
  }

  /** Counts the time of `work` against the template, as waiting for answers is not. */
  timed<Result>(work: () => Result): Result {
    const started = (this.#started = performance.now());
    try {
      return work();
    } finally {
      this.#spent += performance.now() - started;
      this.#started = undefined;
    }
  }

  checkTime(): void {
    const running = this.#started === undefined ? 0 : performance.now() - this.#started;
    if (this.#spent + running > TEMPLATE_LIMITS.computeMs)
      throw new Refusal(`It computed for over ${TEMPLATE_LIMITS.computeMs / 1000} seconds, and was stopped.`);
  }
}
