import ipaddr from 'ipaddr.js';
import { domainsAbove } from './domains-above';
import { PROVIDER_PATTERNS, PROVIDERS, type Provider } from './third-party-providers';

function entriesOf(field: keyof Provider): [entry: string, provider: string][] {
  return Object.entries(PROVIDERS).flatMap(([name, provider]) =>
    (provider[field]?.split(/\s+/) ?? []).map((entry): [string, string] => [entry, name]),
  );
}

const BY_SUFFIX = new Map(entriesOf('suffixes'));
const BY_ASN = new Map(entriesOf('asns'));
const BY_RANGE = entriesOf('ranges').map(([range, provider]) => ({
  range: ipaddr.parseCIDR(range),
  provider,
}));

/** The first two octets of every IPv4 range. They rule out most addresses, which is far quicker than parsing them. */
const PREFIXES = new Set(
  BY_RANGE.flatMap(({ range: [address, bits] }) => {
    const [first, second = 0] = address.toByteArray();
    const length = address.kind() === 'ipv4' ? 2 ** Math.max(0, 16 - bits) : 0;
    return Array.from({ length }, (_, step) => `${first}.${second + step}`);
  }),
);

/** The CDN or hosted service that runs a name, such as the target of a CNAME, or that publishes an address as its own. */
export function thirdPartyOf(nameOrAddress: string): string | undefined {
  const key = nameOrAddress.toLowerCase().replace(/\.$/, '');
  if (/^[\d.]+$|:/.test(key)) {
    if (!key.includes(':') && !PREFIXES.has(key.slice(0, key.indexOf('.', key.indexOf('.') + 1))))
      return undefined;
    if (!ipaddr.isValid(key)) return undefined;
    const address = ipaddr.process(key);
    return BY_RANGE.find(({ range }) => range[0].kind() === address.kind() && address.match(range))?.provider;
  }
  const suffix = [key, ...domainsAbove(key)].find((name) => BY_SUFFIX.has(name));
  return suffix ? BY_SUFFIX.get(suffix) : PROVIDER_PATTERNS.find(([name]) => name.test(key))?.[1];
}

/** The CDN or hosted service that an autonomous system belongs to. Takes `13335` or `AS13335`. */
export function thirdPartyOfAsn(asn: number | string): string | undefined {
  return BY_ASN.get(String(asn).replace(/^as/i, ''));
}
