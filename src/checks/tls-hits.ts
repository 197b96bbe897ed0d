import type { Certificate } from '@/domain/evidence';
import type { TlsChain, TlsListing, TlsVersion } from '@/facts/tls';
import type { Hit, Verdict } from './check';

export const NO_TLS = { notApplicable: 'It is not served over TLS.' };
const MAX_ROWS = 40;

type Problem = Pick<Hit, 'risk' | 'confidence'> & {
  /** What follows "The server at <address>". */
  does: string;
};

/** The address is named but is no part of the place, since load balancers change it. */
function hitAt({ address, port }: TlsListing | TlsChain, { does, ...rest }: Problem): Omit<Hit, 'evidence'> {
  return {
    place: { kind: 'port', port, transport: 'tcp' },
    message: `The server at ${address} ${does}.`,
    ...rest,
  };
}

/** The judge of a check on versions and suites. `shown` is the part of the listing that proves the problem. */
export function onListing(
  problemOf: (versions: TlsVersion[], partial: boolean) => (Problem & { shown: TlsVersion[] }) | undefined,
): (facts: { listing: TlsListing | null }) => Verdict {
  return ({ listing }) => {
    if (!listing) return NO_TLS;
    const problem = problemOf(listing.versions, listing.partial ?? false);
    if (!problem || problem.shown.length === 0) return [];
    const { shown, ...rest } = problem;
    const suites = [...new Set(shown.flatMap(suitesOf))].slice(0, MAX_ROWS);
    const versionsOf = (suite: string): string[] =>
      shown.filter((version) => suitesOf(version).includes(suite)).map(({ name }) => name);
    const table = {
      caption: `Accepted at ${listing.address}, port ${listing.port}`,
      columns: ['Cipher suite', 'Versions'],
      rows: suites.map((suite) => [suite, versionsOf(suite).join(', ')]),
    };
    return [{ ...hitAt(listing, rest), evidence: [{ kind: 'table', ...table }] }];
  };
}

export function onChain(
  problemOf: (chain: TlsChain) => (Problem & { shown: Certificate }) | undefined,
): (facts: { chain: TlsChain | null }) => Verdict {
  return ({ chain }) => {
    if (!chain) return NO_TLS;
    const problem = problemOf(chain);
    if (!problem) return [];
    const { shown, ...rest } = problem;
    return [{ ...hitAt(chain, rest), evidence: [{ kind: 'certificate', certificate: shown }] }];
  };
}

export function suitesOf({ suites }: TlsVersion): string[] {
  return suites.map(({ name }) => name);
}

/** The versions that have suites of some kind, with only those. */
export function withSuites(
  versions: TlsVersion[],
  matches: (suite: TlsVersion['suites'][number]) => boolean,
): TlsVersion[] {
  return versions
    .map((version) => ({ ...version, suites: version.suites.filter(matches) }))
    .filter(({ suites }) => suites.length > 0);
}

export function beforeTls13(versions: TlsVersion[]): TlsVersion[] {
  return versions.filter(({ name }) => name !== 'TLS 1.3');
}

export function isModern({ name }: TlsVersion): boolean {
  return name === 'TLS 1.2' || name === 'TLS 1.3';
}

export function inWords(items: string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

export function namesOf(versions: TlsVersion[]): string {
  return inWords(versions.map(({ name }) => name));
}

/** What makes a certificate easy to forge, as the end of a sentence. */
export function weaknessOf({ keyType, keyBits, signatureAlgorithm }: Certificate): string | undefined {
  const minimum = /^(rsa|dsa)/i.test(keyType) ? 2048 : 224;
  if (keyBits !== undefined && keyBits < minimum) return `has a ${keyBits}-bit ${keyType} key`;
  return /md[245]|sha-?1(?!\d)/i.test(signatureAlgorithm)
    ? `is signed with ${signatureAlgorithm}`
    : undefined;
}
