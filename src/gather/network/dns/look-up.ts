import type { Answer, RecordType } from 'dns-packet';
import { getDomain } from 'tldts';
import { messageOf } from '@/domain/errors';
import type { DnsTarget } from '@/facts/dns';
import { Incomplete } from '@/facts/query';
import type { DnsClient, DnsReply } from '@/net/dns-client';

/** Resolvers give up on a chain of aliases at about this length. */
const MAX_HOPS = 16;

export type RecordOf<Type extends RecordType> = Answer & { type: Type };

/** The resolver does not recurse, and only named the servers of a zone below its own. */
export class Referral extends Error {
  constructor(
    name: string,
    readonly nameServers: RecordOf<'NS'>[],
  ) {
    super(`Could not look up ${name}: the DNS server only refers to other servers.`);
  }
}

export function canonical(name: string): string {
  return name.toLowerCase().replace(/\.$/, '');
}

/** `shop.uk.com` and `team.github.io` are domains of their own. */
export function registrableDomain(name: string): string {
  return getDomain(name, { allowPrivateDomains: true, extractHostname: false }) ?? name;
}

export function recordsAt<Type extends RecordType>(
  records: Answer[],
  name: string,
  type: Type,
): RecordOf<Type>[] {
  return records.filter((one): one is RecordOf<Type> => one.type === type && canonical(one.name) === name);
}

export function textOf({ data }: RecordOf<'TXT'>): string {
  return [data].flat().join('');
}

export function partly<Value>(value: Value, [gap]: string[]): Value | Incomplete<Value> {
  return gap === undefined ? value : new Incomplete(value, gap);
}

/** Asks each question once. A reply that proves neither presence nor absence is thrown, never an empty list. */
export class LookUp {
  private readonly replies = new Map<string, Promise<DnsReply>>();

  constructor(private readonly client: DnsClient) {}

  async reply(name: string, type: RecordType): Promise<DnsReply> {
    const key = `${type} ${name}`;
    const asked = this.replies.get(key) ?? this.client.query(name, type);
    this.replies.set(key, asked);
    const reply = await asked;
    const { rcode, answers, authorities } = reply;
    if (rcode !== 'NOERROR' && rcode !== 'NXDOMAIN') {
      throw new Error(`Could not look up ${type} of ${name}: the DNS server answered ${rcode}.`);
    }
    const referred = authorities.filter((one): one is RecordOf<'NS'> => one.type === 'NS');
    const denied = rcode === 'NXDOMAIN' || authorities.some((one) => one.type === 'SOA');
    if (answers.length === 0 && referred.length > 0 && !denied) throw new Referral(name, referred);
    return reply;
  }

  /** The name's own records, not those of a name that it is an alias of. */
  async own<Type extends RecordType>(name: string, type: Type): Promise<RecordOf<Type>[]> {
    return recordsAt((await this.reply(name, type)).answers, name, type);
  }

  async aliasOf(name: string): Promise<string | undefined> {
    const [alias] = await this.own(name, 'CNAME');
    return alias && canonical(alias.data);
  }

  /** The records at the end of any aliases. */
  async records<Type extends RecordType>(start: string, type: Type): Promise<RecordOf<Type>[]> {
    let name = start;
    for (let hop = 0; hop < MAX_HOPS; hop++) {
      const { answers } = await this.reply(name, type);
      const [alias] = recordsAt(answers, name, 'CNAME');
      if (!alias) return recordsAt(answers, name, type);
      name = canonical(alias.data);
    }
    throw new Error(`Could not look up ${type} of ${start}: its aliases have no end.`);
  }

  async addresses(name: string): Promise<string[]> {
    const found = await Promise.all([this.records(name, 'A'), this.records(name, 'AAAA')]);
    return found.flat().map(({ data }) => data);
  }

  /** One hop at a time, since a resolver answers a loop with a bare SERVFAIL. A failure is added to `gaps`. */
  async follow(start: string, gaps: string[]): Promise<{ hops: string[]; end: DnsTarget }> {
    const hops: string[] = [];
    let host = start;
    try {
      for (let next; (next = await this.aliasOf(host)) !== undefined;) {
        const looped = next === start || hops.includes(next) || hops.length === MAX_HOPS;
        hops.push((host = next));
        if (looped) return { hops, end: { host, state: 'loop' } };
      }
      return { hops, end: await this.stateOf(host) };
    } catch (error) {
      gaps.push(messageOf(error));
      return { hops, end: { host, state: 'unknown' } };
    }
  }

  private async stateOf(host: string): Promise<DnsTarget> {
    if ((await this.reply(host, 'A')).rcode !== 'NXDOMAIN') {
      return { host, state: (await this.addresses(host)).length > 0 ? 'exists' : 'no-address' };
    }
    const domain = getDomain(host);
    const above = domain ? await this.reply(domain, 'SOA').catch(() => undefined) : undefined;
    const isMissing = domain && above?.rcode === 'NXDOMAIN' && above.answers.length === 0;
    return { host, state: 'missing', ...(isMissing && { missingDomain: domain }) };
  }
}
