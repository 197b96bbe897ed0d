import type { DnsRecord, Geolocation, WhoisRecord } from './observation';
import type { ScopeRules } from './scope';

export const CANDIDATE_TYPES = [
  'domain',
  'subdomain',
  'ip',
  'androidapp',
  'iosapp',
  'org',
  'asn',
  'network',
  'email',
  'certificate',
] as const;
export type CandidateType = (typeof CANDIDATE_TYPES)[number];

/** These ask only the resolver and the confirmed assets. */
export const OWN_SOURCES = [
  'dns',
  'wordlist',
  'permutations',
  'reverse-dns',
  'certificates',
  'pages',
  'app-links',
  'geolocation',
] as const;
/** These ask a third party, so each is off until it is switched on. */
export const OUTSIDE_SOURCES = ['crtsh', 'certspotter', 'rdap', 'whois'] as const;
export type DiscoverySource = (typeof OWN_SOURCES)[number] | (typeof OUTSIDE_SOURCES)[number];

/** Something that may belong to the organisation. A type and key identify it. */
export interface Candidate {
  type: CandidateType;
  /** Canonical, as an asset's key is. */
  key: string;
  /** From 0 to 100: how likely it is to be theirs. */
  score: number;
  /** One sentence on why it was found. */
  reason: string;
  /** A `DiscoverySource`, or where a lead came from. */
  source: string;
  /** The keys that led to it by the best path, from the confirmed asset to its parent. */
  ancestors: string[];
  /** The key of everything that leads straight to it. It is pruned once all of them are rejected. */
  parents: string[];
  /** The CDN or hosted service that runs it. */
  thirdParty?: string;
  attributes: Record<string, string>;
}

/** A name or address from outside the run: an app, a scanned page, a zone file, another tool. */
export type Lead = Pick<Candidate, 'type' | 'key' | 'reason' | 'source'> & {
  parent?: string;
  /** How far the lead alone vouches for it. A name below a seed is scored by what DNS says of it. */
  score?: number;
};

/** A run that meets one of these goes on without the rest, and says so. */
export const DISCOVERY_LIMITS = {
  /** Rounds of following what the last round found. The first looks at the seeds and the leads. */
  depth: 6,
  candidates: 100_000,
  seconds: 3000,
  /** Guesses below names that are known to have names below them. */
  branchGuesses: 200_000,
  /** Guesses below other names. */
  leafGuesses: 30_000,
  permutations: 10_000,
  /** Candidates whose MX, NS and TXT records are read. */
  detailedNames: 500,
  /** Candidate addresses that are looked up in reverse. */
  reversedAddresses: 1000,
  /** Seeds whose pages and certificates are read. */
  visitedHosts: 500,
  /** Domains, and again addresses, that each outside source is asked about. */
  outsideLookups: 50,
  certSpotterPages: 20,
  dnsTimeoutMs: 1000,
  /** Before an outside source that is busy is asked again. */
  retryMs: 2000,
};
export type DiscoveryLimits = typeof DISCOVERY_LIMITS;

export interface SourceReport {
  source: string;
  /** `partial` gave some answers and failed on others. */
  outcome: 'done' | 'partial' | 'failed' | 'off';
  found: number;
  reason?: string;
}

export interface DiscoveryPlan {
  /** Confirmed names, addresses and ranges. Only these are ever connected to. */
  seeds: string[];
  /** Keys that are neither reported nor followed. The same holds for `scope.exclude`. */
  rejected: string[];
  leads: Lead[];
  sources: DiscoverySource[];
  /** Names, addresses and ranges whose scan window is closed. A seed at one of them is not connected to. */
  closedHosts?: string[];
  /** In place of the built-in list. */
  words?: string[];
  /** MMDB files for ASN and place, in place of the bundled country file. */
  geoFiles?: string[];
  /** Where an outside source is asked, in place of its public address. */
  sourceUrls?: Partial<Record<DiscoverySource, string>>;
  scope: ScopeRules;
  limits?: Partial<DiscoveryLimits>;
}

/** What a run learned of a seed or candidate. A list that it did not look for is absent. */
export interface HostRecords {
  dnsRecords?: DnsRecord[];
  whois?: WhoisRecord[];
  geolocations?: Geolocation[];
  /** The CDN or hosted service that runs it. */
  thirdParty?: string;
}

export interface Wildcard {
  /** Such as `*.dev.example.com`. */
  name: string;
  records: DnsRecord[];
  /** It is an alias of a name that does not exist. */
  dangling: boolean;
}

export interface DiscoveryResult {
  candidates: Candidate[];
  sources: SourceReport[];
  /** By key. */
  records: Record<string, HostRecords>;
  wildcards: Wildcard[];
  /** Why the run is partial, a sentence for each limit that it met. */
  limits: string[];
}
