import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer, RecordType } from 'dns-packet';
import type { DnsRecord } from '@/domain/observation';
import type { ScopeRules } from '@/domain/scope';
import { createDnsClient, type DnsClient, type DnsReply } from '@/net/dns-client';
import { NetworkFailure } from '@/net/failures';
import type { Ledger } from './ledger';

export const LOOKUPS_AT_ONCE = 100;
const DEFAULT_DNS_RATE = 1000;
/** After this many silences in a row, each further question would only cost its timeouts. */
const SILENCES_OF_A_DEAD_SERVER = 3 * LOOKUPS_AT_ONCE;
const LOOPBACK = /^(127\.|\[?::1\b)/;

/** What a question for a name's addresses told. */
export interface Resolution {
  /** NXDOMAIN. With aliases, it is their last name that is missing. */
  isMissing: boolean;
  aliases: string[];
  addresses: string[];
}

export function resolutionOf({ rcode, answers }: DnsReply): Resolution {
  const resolution: Resolution = { isMissing: rcode === 'NXDOMAIN', aliases: [], addresses: [] };
  for (const answer of answers) {
    if (answer.type === 'CNAME') resolution.aliases.push(answer.data.toLowerCase());
    if (answer.type === 'A' || answer.type === 'AAAA') resolution.addresses.push(answer.data);
  }
  return resolution;
}

export function recordsOfResolution({ aliases, addresses }: Resolution): DnsRecord[] {
  const records = addresses.map((value) => ({ record: value.includes(':') ? 'AAAA' : 'A', value }));
  return aliases[0] ? [{ record: 'CNAME', value: aliases[0] }, ...records] : records;
}

/** Asks the resolver at a bounded rate, and books each answer and failure to a source. */
export class Lookups {
  /** The last failure to get any reply. */
  silence?: NetworkFailure;
  replies = 0;
  readonly #client: DnsClient;
  readonly #gapMs: number;
  #nextTurn = 0;
  #silences = 0;

  constructor(
    { dnsServer, rate }: ScopeRules,
    private readonly ledger: Ledger,
    timeoutMs: number,
  ) {
    this.#client = createDnsClient(dnsServer, { timeoutMs });
    const cap = rate ?? (LOOPBACK.test(dnsServer ?? '') ? 0 : DEFAULT_DNS_RATE);
    this.#gapMs = cap > 0 ? 1000 / cap : 0;
  }

  get isDead(): boolean {
    return this.#silences >= SILENCES_OF_A_DEAD_SERVER;
  }

  /** Undefined when there was no usable answer. With no source, that counts against none. */
  async ask(name: string, type: RecordType, source?: string): Promise<DnsReply | undefined> {
    let cause = 'The DNS server stopped answering.';
    try {
      if (!this.isDead) {
        if (this.#gapMs > 0) await this.#takeTurn();
        const reply = await this.#client.query(name, type);
        this.replies++;
        this.#silences = 0;
        if (reply.rcode === 'NOERROR' || reply.rcode === 'NXDOMAIN') {
          if (source) this.ledger.answered(source);
          return reply;
        }
        cause = `The DNS server answered ${reply.rcode} for ${name}.`;
      }
    } catch (error) {
      if (!(error instanceof NetworkFailure)) throw error;
      this.#silences++;
      this.silence = error;
      cause = error.message;
    }
    if (source) this.ledger.failed(source, cause);
    return undefined;
  }

  /** The records of one type that a name itself holds. */
  async list(name: string, type: RecordType, source?: string): Promise<Answer[]> {
    const reply = await this.ask(name, type, source);
    return reply?.answers.filter((one) => one.type === type && one.name.toLowerCase() === name) ?? [];
  }

  close(): void {
    this.#client.close();
  }

  async #takeTurn(): Promise<void> {
    const wait = Math.max(0, this.#nextTurn - performance.now());
    this.#nextTurn = performance.now() + wait + this.#gapMs;
    if (wait > 0) await sleep(wait);
  }
}
