import { lookup, Resolver } from 'node:dns/promises';
import { isIP } from 'node:net';
import { Refusal } from '@/domain/errors';
import { errnoOf, NetworkFailure } from './failures';

const QUERY_TIMEOUT_MS = 2500;

export type Resolve = (host: string) => Promise<string[]>;

const askSystem: Resolve = async (name) => (await lookup(name, { all: true })).map(({ address }) => address);

function askServer(server: string): Resolve {
  const resolver = new Resolver({ timeout: QUERY_TIMEOUT_MS, tries: 2 });
  try {
    // Node aborts the process on port 0, where it throws for other bad input.
    const port = /^(?:\[.*\]|[^:]*):(\d+)$/.exec(server)?.[1] ?? '53';
    if (Number(port) < 1 || Number(port) > 65535) throw new RangeError(port);
    resolver.setServers([server]);
  } catch {
    throw new Refusal(`"${server}" is not a DNS server. Write it like 192.168.1.1:53 or [fd00::1]:53.`);
  }
  return async (name) => {
    const answers = await Promise.allSettled([resolver.resolve4(name), resolver.resolve6(name)]);
    const addresses = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
    if (addresses.length === 0 && answers[0].status === 'rejected') throw answers[0].reason;
    return addresses;
  };
}

/** Gives a host's addresses, IPv4 first, and never an empty list. */
export function createResolver(dnsServer?: string): Resolve {
  const ask = dnsServer ? askServer(dnsServer.trim()) : askSystem;
  return async (host) => {
    if (isIP(host)) return [host];
    const addresses = await ask(host).catch((error: unknown) => {
      const errno = errnoOf(error);
      if (errno === 'ENOTFOUND' || errno === 'ENODATA') return [];
      throw new NetworkFailure(`Could not look up ${host}: the DNS server gave no answer (${errno}).`, errno);
    });
    if (addresses.length === 0) {
      throw new NetworkFailure(`Could not reach ${host}: the name was not found.`, 'ENOTFOUND');
    }
    return [...new Set(addresses)].sort((a, b) => isIP(a) - isIP(b));
  };
}
