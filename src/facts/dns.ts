import { defineFact } from './query';
import type { WebResponse } from './web';

/** A name that a record points at. */
export interface DnsTarget {
  host: string;
  /** `unknown` is a look-up that failed; the fact that holds it is then incomplete. */
  state: 'exists' | 'no-address' | 'missing' | 'loop' | 'unknown';
  /** Its registrable domain, if that does not exist either. */
  missingDomain?: string;
}

export interface Alias {
  /** The scanned name, or a wildcard such as `*.shop.example.com`. */
  name: string;
  /** Each name that it leads to, in order. */
  hops: string[];
  end: DnsTarget;
}

export interface Pointers {
  name: string;
  targets: DnsTarget[];
}

export interface ZoneTransfer {
  zone: string;
  server: string;
  address: string;
  /** The first few records. */
  sample: { name: string; type: string }[];
}

/** What holds for every policy that a name publishes. */
export interface Standing {
  name: string;
  /** It lies under a suffix such as `.internal`, which the internet cannot see. */
  internal: boolean;
  /** It starts a zone. */
  apex: boolean;
  /** It has a mail server, or is a registered domain and so worth forging mail from. */
  mailDomain: boolean;
}

export interface SpfRecords extends Standing {
  /** The SPF records of the name and of each domain that they lead to. A failed look-up has no entry. */
  records: [domain: string, records: string[]][];
}

/** The nearest records of a kind that is inherited, up to the registrable domain. */
export interface Inherited<Item> extends Standing {
  owner: string;
  records: Item[];
}

export interface Signing extends Standing {
  hasKey: boolean;
  /** Whether the parent zone vouches for a key. Absent if the resolver answers for the zone itself. */
  hasDelegationSigner?: boolean;
}

export const dnsAliases = defineFact<Alias[]>('dns.aliases');
/** The name's own page, if it leads to a hosted service and that page says that no one has claimed it. */
export const dnsUnclaimedPage = defineFact<WebResponse | null>('dns.unclaimed-page');
export const dnsPrivateAddresses = defineFact<Standing & { addresses: string[] }>('dns.private-addresses');
/** Null unless the name starts a zone. The same holds for `dnsTransfers`. */
export const dnsNameServers = defineFact<Pointers | null>('dns.name-servers');
export const dnsTransfers = defineFact<ZoneTransfer[] | null>('dns.transfers');
export const dnsMailServers = defineFact<Pointers>('dns.mail-servers');
export const dnsSpf = defineFact<SpfRecords>('dns.spf');
export const dnsDmarc = defineFact<Inherited<string>>('dns.dmarc');
export const dnsCaa = defineFact<Inherited<{ tag: string; value: string }>>('dns.caa');
export const dnsSigning = defineFact<Signing>('dns.signing');
