// Candidates as the server keeps them and the portal shows them.
import type { AssetRef } from './asset';
import { parseAsset, parseAssetType } from './asset-input';
import { OUTSIDE_SOURCES, OWN_SOURCES, type CandidateType, type DiscoverySource } from './discovery';

export const DISCOVERY_PATH = '/inventory/attacksurface';
export const DISCOVERY_SETUP_PATH = `${DISCOVERY_PATH}/setup`;
export const DISCOVERY_JOB = 'discovery.run';

/** PRUNED: all that led to it is rejected. */
export const CANDIDATE_STATES = ['PENDING', 'CONFIRMED', 'REJECTED', 'PRUNED'] as const;
export type CandidateState = (typeof CANDIDATE_STATES)[number];

export const CANDIDATE_STATE_LABELS: Record<CandidateState, string> = {
  PENDING: 'To review',
  CONFIRMED: 'Confirmed',
  REJECTED: 'Rejected',
  PRUNED: 'Pruned',
};

export const VERDICTS = ['CONFIRM', 'ASSIGN', 'REJECT', 'RESTORE'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const CANDIDATE_TYPE_LABELS: Record<CandidateType, string> = {
  domain: 'Domain',
  subdomain: 'Subdomain',
  ip: 'IP',
  androidapp: 'Android',
  iosapp: 'iOS',
  org: 'Org',
  asn: 'ASN',
  network: 'Network',
  email: 'Email',
  certificate: 'Certificate',
};

export const DISCOVERY_SOURCES: readonly DiscoverySource[] = [...OWN_SOURCES, ...OUTSIDE_SOURCES];

export const isOutsideSource = (source: string): boolean => OUTSIDE_SOURCES.some((one) => one === source);

export const SOURCE_WORDS: Record<DiscoverySource, { label: string; about: string }> = {
  dns: { label: 'DNS records', about: 'Follows addresses, aliases, mail and name servers.' },
  wordlist: { label: 'Word list', about: 'Tries common names under each domain.' },
  permutations: { label: 'Permutations', about: 'Tries variants of the names that it found.' },
  'reverse-dns': { label: 'Reverse DNS', about: 'Asks for the names of your addresses.' },
  certificates: { label: 'Certificates', about: 'Reads the names in the certificates of confirmed hosts.' },
  pages: { label: 'Pages', about: 'Reads the links and scripts on the home pages of confirmed hosts.' },
  'app-links': { label: 'App links', about: 'Reads which Android and iOS apps confirmed hosts vouch for.' },
  geolocation: { label: 'Geolocation', about: 'Places addresses, from a file on the server.' },
  crtsh: { label: 'crt.sh', about: 'Searches certificate transparency logs.' },
  certspotter: { label: 'Cert Spotter', about: 'Searches certificate transparency logs.' },
  rdap: { label: 'RDAP', about: 'Asks registries who holds a domain or an address.' },
  whois: { label: 'Whois', about: 'Asks registries that offer no RDAP.' },
};

const LEAD_LABELS: Partial<Record<string, string>> = { app: 'Scanned apps', scan: 'Scans', bbot: 'BBOT' };

export function sourceLabel(source: string): string {
  const known = DISCOVERY_SOURCES.find((one) => one === source);
  return known
    ? SOURCE_WORDS[known].label
    : (LEAD_LABELS[source] ?? source.replace(/^./, (first) => first.toUpperCase()).replaceAll('-', ' '));
}

/** The asset that a candidate becomes. Refuses a key that no asset may have. */
export function assetOfCandidate({ type, key }: { type: CandidateType; key: string }): AssetRef {
  return parseAsset(key, parseAssetType(type));
}

export function candidatePath({ key }: { key: string }): string {
  return `${DISCOVERY_PATH}?${new URLSearchParams({ asset: key, state: 'all' })}`;
}
