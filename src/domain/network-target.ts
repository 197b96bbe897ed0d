import ipaddr from 'ipaddr.js';
import { hostAsset } from './asset';
import { Refusal } from './errors';

export interface NetworkTarget {
  kind: 'network';
  /** Names, addresses and CIDR ranges. */
  networks: string[];
  /** A list such as `22,80-90`, in place of the profile's ports. */
  ports?: string;
  /** Names and addresses that a CDN or hosted service runs. Their ports are not swept. */
  thirdParty?: string[];
}

export const MAX_ADDRESSES = 65_536;
export const LAST_PORT = 65_535;

const SEPARATORS = /[\s,;]+/;
const HOST_NAME = /^(?=.{1,253}$)(\w[\w-]{0,62}\.)*\w[\w-]{0,62}$/;
const EXAMPLE = 'Write it like example.com, 192.0.2.7, 192.0.2.0/24 or 2001:db8::7.';

function refuse(typed: string): never {
  throw new Refusal(`"${typed.slice(0, 100)}" is not a host name, address or CIDR range. ${EXAMPLE}`);
}

function parseAddresses(typed: string): string {
  const [, text = '', prefix] = /^\[?([\da-f:.]+)\]?(?:\/(\d{1,3}))?$/i.exec(typed) ?? [];
  // Programs disagree on what 010.0.0.1 and 10.1 mean, so only the plain form is taken.
  if (!ipaddr.IPv4.isValidFourPartDecimal(text) && !ipaddr.IPv6.isValid(text)) refuse(typed);
  const address = ipaddr.parse(text);
  const width = address.kind() === 'ipv4' ? 32 : 128;
  const bits = Number(prefix ?? width);
  if (bits > width) refuse(typed);
  if (bits >= 96 && address instanceof ipaddr.IPv6 && address.isIPv4MappedAddress())
    return parseAddresses(`${address.toIPv4Address().toString()}/${bits - 96}`);
  const first = (width === 32 ? ipaddr.IPv4 : ipaddr.IPv6).networkAddressFromCIDR(`${text}/${bits}`);
  return hostAsset(first.toString()).key + (bits === width ? '' : `/${bits}`);
}

function parseNetwork(typed: string): string {
  if (typed.includes('://'))
    throw new Refusal(`"${typed.slice(0, 100)}" is a web address. Give its host alone, or start a web scan.`);
  if (/^([^:]*\.[^:]*|\[.*\]|localhost):\d+$/i.test(typed))
    throw new Refusal(
      `"${typed.slice(0, 100)}" names a port. Give the host alone, and list the ports apart.`,
    );
  if (/^\d+\.\d+\.[\d.*-]+$|^[\d.]+$|[:/]/.test(typed)) return parseAddresses(typed);
  const { kind, key } = hostAsset(typed);
  return kind === 'domain' && HOST_NAME.test(key) ? key : refuse(typed);
}

/** How many addresses an entry of `parseNetworks` stands for. A name counts as one. */
export function sizeOfNetwork(network: string): number {
  const [address = '', prefix] = network.split('/');
  return prefix === undefined ? 1 : 2 ** ((address.includes(':') ? 128 : 32) - Number(prefix));
}

/** Gives typed names, addresses and CIDR ranges in canonical form, each once. An entry may itself be a list. */
export function parseNetworks(typed: string[]): string[] {
  const entries = typed.flatMap((line) => line.split(SEPARATORS)).filter(Boolean);
  const networks = [...new Set(entries.map(parseNetwork))];
  if (networks.length === 0) throw new Refusal('Give at least one host name, address or CIDR range.');
  const limit = `the limit of ${MAX_ADDRESSES.toLocaleString('en')} addresses for one scan`;
  const tooWide = networks.find((network) => sizeOfNetwork(network) > MAX_ADDRESSES);
  if (tooWide) {
    const widest = tooWide.includes(':') ? '/112' : '/16';
    throw new Refusal(`${tooWide} is over ${limit}. Give a ${widest} or less, or name the hosts.`);
  }
  if (networks.reduce((sum, network) => sum + sizeOfNetwork(network), 0) > MAX_ADDRESSES)
    throw new Refusal(`Together these targets are over ${limit}. Split them into several scans.`);
  return networks;
}

/** The addresses of an entry of `parseNetworks`, in order. An entry that is no range stands for itself. */
export function hostsOf(network: string): string[] {
  if (!network.includes('/')) return [network];
  const bytes = ipaddr.parseCIDR(network)[0].toByteArray();
  const [high = 0, low = 0] = bytes.splice(-2);
  return Array.from({ length: Math.min(sizeOfNetwork(network), MAX_ADDRESSES) }, (_, offset) => {
    const address = ipaddr.fromByteArray([...bytes, high | (offset >> 8), low | (offset & 0xff)]);
    return hostAsset(address.toString()).key;
  });
}

/** Reads a list such as `22, 80-90`, and gives its ports in ascending order, each once. */
export function parsePorts(text: string): number[] {
  const entries = text
    .split(/[-–]/)
    .map((part) => part.trim())
    .join('-')
    .split(SEPARATORS)
    .filter(Boolean);
  if (entries.length === 0) throw new Refusal('Give at least one port, as in 22,80-90.');
  const listed = new Uint8Array(LAST_PORT + 1);
  for (const entry of entries) {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(entry) ?? [];
    const shown = `"${entry.slice(0, 100)}"`;
    if (first === undefined) throw new Refusal(`${shown} is not a port. Write the list like 22,80-90.`);
    if ([first, last].some((port) => Number(port) < 1 || Number(port) > LAST_PORT))
      throw new Refusal(`${shown} is out of range: ports run from 1 to ${LAST_PORT}.`);
    if (Number(first) > Number(last)) throw new Refusal(`${shown} runs backwards. Put the lower port first.`);
    listed.fill(1, Number(first), Number(last) + 1);
  }
  return [...listed.keys()].filter((port) => listed[port]);
}

/** The shortest list that `parsePorts` reads as these ports. */
export function formatPorts(ports: Iterable<number>): string {
  const runs: [first: number, last: number][] = [];
  for (const port of Uint16Array.from(ports).sort()) {
    const run = runs.at(-1);
    if (run && port <= run[1] + 1) run[1] = port;
    else runs.push([port, port]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(',');
}
