import type { Finding } from './finding';

export const THREATS_PATH = '/threat';
export const threatPath = (id: string): string => `${THREATS_PATH}/${encodeURIComponent(id)}`;

/** What CISA's catalogue of known exploited vulnerabilities says of one. */
export interface Exploitation {
  vendor: string;
  product: string;
  title: string;
  description: string;
  action: string;
  addedDay: string;
  /** False means that CISA does not know. */
  byRansomware: boolean;
}

/** The chance of exploitation in the next 30 days, and the share of CVEs that score no higher. */
export type EpssScore = [score: number, percentile: number];

/** Why a threat is urgent, the lesser first. */
export const THREAT_LEVELS = ['LIKELY', 'EXPLOITED'] as const;
export type ThreatLevel = (typeof THREAT_LEVELS)[number];

export const THREAT_LEVEL_WORDS: Record<ThreatLevel, string> = {
  LIKELY: 'likely to be exploited',
  EXPLOITED: 'known to be exploited',
};

export const THREAT_FLAG_LABELS = {
  targetedByRansomware: 'Used by ransomware',
  targetedByMalware: 'Used by malware',
  targetedByNationState: 'Used by a nation state',
  hasPublicExploit: 'Public exploit',
};

type ThreatFlag = keyof typeof THREAT_FLAG_LABELS;
export const THREAT_FLAGS = Object.keys(THREAT_FLAG_LABELS) as ThreatFlag[];

/** Null means that no source says. */
export type ThreatFlags = Record<ThreatFlag, boolean | null>;

/** Such as 94.4%. A score is never shown as none at all, or as certainty. */
export function formatEpss(score: number): string {
  if (score < 0.001) return '<0.1%';
  return score > 0.999 ? '>99.9%' : `${(score * 100).toFixed(1)}%`;
}

const CVE = /\bCVE-\d{4}-\d{4,19}\b/gi;
const ANY_ID = /\b(?:CVE|GHSA|GO|MAL|OSV|PYSEC|RUSTSEC|SNYK|BIT)-[\w.-]+/gi;
const MAX_CVES_OF_FINDING = 1000;

const cvesIn = (...texts: string[]): string[] => [
  ...new Set(texts.flatMap((text) => text.match(CVE) ?? []).map((id) => id.toUpperCase())),
];

export type Worded = Pick<Finding, 'checkId' | 'title' | 'message' | 'evidence'> & {
  description?: string | null;
};

const rowsOf = ({ evidence }: Worded): string[][] =>
  evidence.flatMap((proof) => (proof.kind === 'table' ? proof.rows : []));

/**
 * The CVEs that a finding is about. Prose often names others, as in "an incomplete fix for CVE-2021-44228", so it
 * counts only where no id is stated.
 */
export function cvesOfFinding(finding: Worded): string[] {
  const description = finding.description ?? '';
  const cells = rowsOf(finding).flatMap((row) =>
    row.filter(
      (cell, at) => (at === 1 && /^CVEs?$/.test(row[0] ?? '')) || !/\w/.test(cell.replace(ANY_ID, '')),
    ),
  );
  const knownAs = /Known as:[\s\-*,`]*(?:CVE-[\d-]+[\s\-*,.`]*)+/.exec(description)?.[0] ?? '';
  const mentioned = cvesIn(description);
  const candidates = [
    cvesIn(finding.checkId, knownAs, ...cells),
    cvesIn(finding.title),
    cvesIn(finding.message),
    mentioned.length === 1 ? mentioned : [],
  ];
  return (candidates.find((ids) => ids.length > 0) ?? []).slice(0, MAX_CVES_OF_FINDING);
}

/** What the finding's own tool says, as Nessus does. */
export function statedFlags(finding: Worded): Partial<ThreatFlags> {
  const stated = (field: string): boolean | undefined => {
    const value = rowsOf(finding).find(([name]) => name === field)?.[1] ?? '';
    return /^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : undefined;
  };
  return { hasPublicExploit: stated('Exploit available'), targetedByMalware: stated('Exploited by malware') };
}

/** A feed's silence is no denial, so only a finding's own tool makes a flag false. */
export function flagsOf(
  threats: readonly { exploitation: Exploitation | null; hasExploit: boolean }[],
  stated: Partial<ThreatFlags> = {},
): ThreatFlags {
  const byRansomware = threats.some(({ exploitation }) => exploitation?.byRansomware);
  return {
    targetedByRansomware: byRansomware || null,
    targetedByMalware: byRansomware || (stated.targetedByMalware ?? null),
    targetedByNationState: null,
    hasPublicExploit: threats.some(({ hasExploit }) => hasExploit) || (stated.hasPublicExploit ?? null),
  };
}
