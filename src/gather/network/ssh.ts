// RFC 4253: a server lists its algorithms in clear, before any key exchange or login.
import type { SshOffer } from '@/facts/services';
import { converse, type Peer } from '@/net/conversation';
import { lengthPrefixed, quote, unclear } from './wire';

const KEXINIT = 20;
/** The packet's length, the padding's length, the type and a cookie. */
const LISTS_START = 22;
const MAX_NAMES = 100;
const VERSION_LINE = /^SSH-(\d\.\d+)-.*\r?\n/m;

export function parseKexInit(packet: string): Omit<SshOffer, 'protocolVersion'> | undefined {
  if (packet.charCodeAt(5) !== KEXINIT) return undefined;
  const lists: string[][] = [];
  for (let rest = packet.slice(LISTS_START); lists.length < 6;) {
    const end = lengthPrefixed(rest);
    if (end === undefined || end > rest.length) return undefined;
    lists.push(rest.slice(4, end).split(',', MAX_NAMES).map(quote).filter(Boolean));
    rest = rest.slice(end);
  }
  const names = (from: number, to: number): string[] => [...new Set(lists.slice(from, to).flat())];
  return { keyExchanges: names(0, 1), hostKeys: names(1, 2), ciphers: names(2, 4), macs: names(4, 6) };
}

export function readSshOffer(peer: Peer): Promise<SshOffer> {
  return converse(peer, async (talk) => {
    const [, protocolVersion = ''] =
      VERSION_LINE.exec(await talk.ask('SSH-2.0-Glacis\r\n', VERSION_LINE)) ?? [];
    if (/^1\.(?!99)/.test(protocolVersion))
      return { protocolVersion, keyExchanges: [], hostKeys: [], ciphers: [], macs: [] };
    const packet = await talk.ask('', lengthPrefixed);
    return { protocolVersion, ...(parseKexInit(packet) ?? unclear(peer, packet)) };
  });
}
