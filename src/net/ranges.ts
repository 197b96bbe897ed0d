import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { Refusal } from '@/domain/errors';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** The last 32 bits of these are an IPv4 address: mapped (RFC 4291), translated (RFC 6145) and NAT64 (RFC 6052). */
const IPV4_CARRIERS = ['::ffff:0:0/96', '::ffff:0:0:0/96', '64:ff9b::/96'].map((range) =>
  ipaddr.parseCIDR(range),
);
const GLOBAL_UNICAST = ipaddr.parseCIDR('2000::/3');

const KIND_NAMES: Record<string, string | undefined> = {
  loopback: 'loopback',
  private: 'private',
  uniqueLocal: 'private',
  carrierGradeNat: 'private',
  linkLocal: 'link-local',
};

function matches(address: Address, range: [Address, number]): boolean {
  return address.kind() === range[0].kind() && address.match(range);
}

function unwrap(address: Address): Address {
  const carried = IPV4_CARRIERS.some((range) => matches(address, range));
  return carried ? ipaddr.fromByteArray(address.toByteArray().slice(12)) : address;
}

/** Validates an address or CIDR range as typed, and gives it in canonical form: `10.1.2.3/8` is `10.0.0.0/8`. */
export function parseRange(text: string): string {
  const [, typed = '', prefix] = /^([^/%]*)(?:\/(\d{1,3}))?$/.exec(text.trim()) ?? [];
  const width = isIP(typed) === 4 ? 32 : 128;
  const bits = Number(prefix ?? width);
  if (!isIP(typed) || bits > width) {
    throw new Refusal(
      `"${text}" is not an address range. Write it like 10.0.0.0/8, fd00::/8 or 192.168.1.20.`,
    );
  }
  const address = ipaddr.parse(typed);
  if (bits >= 96 && unwrap(address) !== address)
    return parseRange(`${unwrap(address).toString()}/${bits - 96}`);
  const network = (width === 32 ? ipaddr.IPv4 : ipaddr.IPv6).networkAddressFromCIDR(`${typed}/${bits}`);
  return `${network.toString()}/${bits}`;
}

/** `range` comes from `parseRange`. An IPv6 address that carries an IPv4 one is judged as the latter. */
export function inRange(address: string, range: string): boolean {
  return matches(unwrap(ipaddr.parse(address)), ipaddr.parseCIDR(range));
}

/** What keeps an address off the public internet, such as `loopback`; undefined for a public one. */
export function nonPublicKind(text: string): string | undefined {
  const address = unwrap(ipaddr.parse(text));
  const routable = address.kind() === 'ipv4' || matches(address, GLOBAL_UNICAST);
  return routable && address.range() === 'unicast' ? undefined : (KIND_NAMES[address.range()] ?? 'reserved');
}

/** The address that a connection really reaches: systems take the unspecified address to mean loopback. */
export function destinationOf(text: string): string {
  const address = ipaddr.process(text);
  if (address.toByteArray().some(Boolean)) return address.toString();
  return address.kind() === 'ipv4' ? '127.0.0.1' : '::1';
}
