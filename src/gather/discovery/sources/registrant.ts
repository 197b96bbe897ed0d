import ipaddr from 'ipaddr.js';
import type { WhoisRecord } from '@/domain/observation';

/** What a registry holds on a domain or an address. */
export interface Registration extends WhoisRecord {
  /** The ranges that an address was assigned in. */
  networks: string[];
}

const WITHHELD =
  /redacted|privacy|proxy|protect|withheld|not disclosed|masked|gdpr|whoisguard|please query|^n\/?a$/i;

/** Undefined for the stock phrases and go-betweens that stand in for a holder. */
export function disclosed(text: string | undefined): string | undefined {
  const value = text
    ?.replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, 300);
  return value && !WITHHELD.test(value) ? value : undefined;
}

/** The one CIDR range that runs from `first` to `last`, if there is one. */
export function rangeBetween(first = '', last = ''): string[] {
  if (!ipaddr.isValid(first) || !ipaddr.isValid(last)) return [];
  const family = first.includes(':') ? ipaddr.IPv6 : ipaddr.IPv4;
  const [start, end] = [ipaddr.parse(first).toString(), ipaddr.parse(last).toString()];
  return Array.from({ length: family === ipaddr.IPv6 ? 129 : 33 }, (_, bits) => `${start}/${bits}`).filter(
    (range) =>
      family.networkAddressFromCIDR(range).toString() === start &&
      family.broadcastAddressFromCIDR(range).toString() === end,
  );
}
