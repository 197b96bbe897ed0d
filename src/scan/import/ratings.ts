import type { Confidence } from '@/domain/finding';
import { RISK_RATINGS, type RiskRating } from '@/domain/risk';

const OTHER_WORDS: Partial<Record<RiskRating, string[]>> = {
  HIGH: ['error'],
  MEDIUM: ['moderate', 'med', 'warning'],
  LOW: ['negligible', 'minor'],
  POTENTIALLY: ['potential', 'unknown', 'hotspot'],
  SECURE: ['good'],
  INFO: ['information', 'informational', 'none', 'note', 'log'],
};

const BY_WORD = new Map(
  RISK_RATINGS.flatMap((rating) =>
    [rating.toLowerCase(), ...(OTHER_WORDS[rating] ?? [])].map((word) => [word, rating] as const),
  ),
);

export function riskOfWord(word: string): RiskRating | undefined {
  return BY_WORD.get(word.trim().toLowerCase());
}

/** A CVSS score, with a decimal point or comma. */
export function scoreOf(written: string): number | undefined {
  const plain = written.normalize('NFKC').trim().replace(',', '.');
  const score = /^\d+(\.\d+)?(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  return score <= 10 ? score : undefined;
}

export function riskOfScore(score: number | undefined): RiskRating | undefined {
  if (score === undefined) return undefined;
  if (score >= 9) return 'CRITICAL';
  if (score >= 7) return 'HIGH';
  if (score >= 4) return 'MEDIUM';
  return score > 0 ? 'LOW' : 'INFO';
}

const BASE_V3 = /AV:[NALP]\/AC:[LH]\/PR:[NLH]\/UI:[NR]\/S:[UC]\/C:[HLN]\/I:[HLN]\/A:[HLN]/;

/** The base metrics of a CVSS 3 vector, with the prefix that some tools leave out. Other versions give nothing. */
export function vectorOf(written: string): string | undefined {
  const metrics = BASE_V3.exec(written)?.[0];
  return metrics && `CVSS:${/CVSS:(3\.[01])/.exec(written)?.[1] ?? '3.0'}/${metrics}`;
}

/** Takes `79`, `79, 89`, `CWE-79: Cross-site scripting` and `external/cwe/cwe-079`. */
export function cwesOf(...written: string[]): number[] {
  const numbers = written.flatMap((one) =>
    /^[\d\s,;|]+$/.test(one) ? (one.match(/\d+/g) ?? []) : (one.match(/(?<=cwe[-_: ])\d+/gi) ?? []),
  );
  return [...new Set(numbers.map(Number))].filter((number) => number > 0 && number < 100_000);
}

export function confidenceOf(word: string): Confidence {
  if (/^(certain|confirmed|very-high)/i.test(word)) return 'certain';
  return /^(tentative|low)/i.test(word) ? 'tentative' : 'firm';
}
