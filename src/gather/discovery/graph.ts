import type { Candidate, HostRecords, Lead } from '@/domain/discovery';
import type { DnsRecord } from '@/domain/observation';
import type { Bounds } from './bounds';
import type { Ledger } from './ledger';
import { parentOf } from './names';

export type Finding = Lead & Pick<Candidate, 'score'> & Partial<Pick<Candidate, 'thirdParty' | 'attributes'>>;

const HOST_TYPES = ['domain', 'subdomain', 'ip', 'network'];

/** The candidates, each with every parent and its best path. */
export class Graph {
  readonly records = new Map<string, HostRecords>();
  readonly #hosts = new Map<string, Candidate>();
  /** By type and key, since an Android app, an iOS app and a name may all be `com.example.shop`. */
  readonly #others = new Map<string, Candidate>();

  constructor(
    private readonly bounds: Bounds,
    private readonly ledger: Ledger,
    private readonly capacity: number,
  ) {}

  get(key: string): Candidate | undefined {
    return this.#hosts.get(key) ?? this.#others.get(`certificate:${key}`);
  }

  knows(key: string): boolean {
    return this.#hosts.has(key) || this.bounds.seeds.has(key);
  }

  /** The nearest seed or candidate at or above a name. */
  nearest(name: string): string | undefined {
    for (let at = name; at; at = parentOf(at)) if (this.knows(at)) return at;
    return undefined;
  }

  get isFull(): boolean {
    return this.#hosts.size + this.#others.size >= this.capacity;
  }

  /** Whether it is a candidate now. */
  add({ type, key, parent, score, reason, source, thirdParty, attributes = {} }: Finding): boolean {
    const isHost = HOST_TYPES.includes(type);
    if (isHost ? this.bounds.seeds.has(key) || this.bounds.forbids(key) : this.bounds.rejects(key))
      return false;
    const [table, id] = isHost ? [this.#hosts, key] : [this.#others, `${type}:${key.toLowerCase()}`];
    const known = table.get(id);
    if (!known && this.isFull) {
      this.ledger.metLimit(source, `A run keeps at most ${this.capacity.toLocaleString('en')} candidates.`);
      return false;
    }
    this.ledger.found(source, id);
    const ancestors = parent ? [...(this.get(parent)?.ancestors ?? []), parent] : [];
    if (!known) {
      const parents = parent ? [parent] : [];
      table.set(id, { type, key, score, reason, source, ancestors, parents, thirdParty, attributes });
      return true;
    }
    // What hangs from a candidate cannot also hold it up, or neither would ever be pruned.
    if (isHost && ancestors.includes(key)) return true;
    if (parent && !known.parents.includes(parent)) known.parents.push(parent);
    if (score > known.score) Object.assign(known, { score, reason, source, ancestors });
    known.thirdParty ??= thirdParty;
    Object.assign(known.attributes, attributes);
    return true;
  }

  recordsOf(key: string): HostRecords {
    let records = this.records.get(key);
    if (!records) this.records.set(key, (records = {}));
    return records;
  }

  addDnsRecords(key: string, more: DnsRecord[]): void {
    const records = this.recordsOf(key);
    const known = records.dnsRecords;
    const isNew = (one: DnsRecord): boolean =>
      !known?.some(({ record, value }) => record === one.record && value === one.value);
    records.dnsRecords = known ? [...known, ...more.filter(isNew)] : more;
  }

  addresses(): Candidate[] {
    return [...this.#hosts.values()].filter(({ type }) => type === 'ip');
  }

  /** The likeliest first. */
  candidates(): Candidate[] {
    return [...this.#hosts.values(), ...this.#others.values()].sort(
      (a, b) => b.score - a.score || (a.key < b.key ? -1 : 1),
    );
  }
}
