import type { RecordType } from 'dns-packet';
import { describeEndpoint } from './dial';
import { dnsServersOf } from './dns-server';
import { askOverTcp, CLOSED, openChannel } from './dns-transport';
import { decodeReply, encodeQuery, isTruncated, type DnsReply } from './dns-wire';
import { causeOf, errnoOf, NetworkFailure } from './failures';

export type { DnsReply };

export interface DnsClient {
  /** Any reply resolves, SERVFAIL too. Silence is a `NetworkFailure`. */
  query(name: string, type: RecordType): Promise<DnsReply>;
  close(): void;
}

export interface DnsPatience {
  /** For the first try. Each later one waits this much longer. */
  timeoutMs?: number;
  tries?: number;
}

/** Asks `server` (`IP:PORT`), or else the system's servers, moving to the next when one is silent. */
export function createDnsClient(
  server?: string,
  { timeoutMs = 1000, tries = 3 }: DnsPatience = {},
): DnsClient {
  const routes = dnsServersOf(server).map((one) => ({ ...one, channel: openChannel(one) }));
  let preferred = 0;
  let isClosed = false;
  return {
    async query(typed, type) {
      const name = (typed.length > 1 && typed.endsWith('.') ? typed.slice(0, -1) : typed).toLowerCase();
      const query = encodeQuery(name, type);
      const first = preferred;
      let failure: unknown = CLOSED;
      for (let attempt = 0; attempt < Math.max(tries, routes.length) && !isClosed; attempt++) {
        const index = (first + attempt) % routes.length;
        const route = routes[index] as (typeof routes)[number];
        const patience = timeoutMs * (attempt + 1);
        try {
          const message = await route.channel.ask(query, patience);
          preferred = index;
          const whole = isTruncated(message) ? await askOverTcp(route, query, patience) : message;
          return decodeReply(whole, query, name);
        } catch (error) {
          failure = error;
        }
      }
      const asked = routes.map(({ address, port }) => describeEndpoint({ host: address, port })).join(', ');
      const message = `Could not look up ${name}: the DNS server ${asked} gave no answer (${causeOf(failure)}).`;
      throw new NetworkFailure(message, errnoOf(failure));
    },
    close() {
      isClosed = true;
      for (const { channel } of routes) channel.close();
    },
  };
}
