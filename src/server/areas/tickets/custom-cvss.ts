import { Refusal } from '@/domain/errors';
import type { RiskRating } from '@/domain/risk';
import { cvssScore } from '@/scan/cvss';

const BASE_METRICS = { AV: 'NALP', AC: 'LH', PR: 'NLH', UI: 'NR', S: 'UC', C: 'NLH', I: 'NLH', A: 'NLH' };

/** The qualitative scale of the CVSS 3.1 specification, section 5. */
const SCALE = [
  [9, 'CRITICAL'],
  [7, 'HIGH'],
  [4, 'MEDIUM'],
  [0.1, 'LOW'],
] as const;

export interface CustomCvss {
  vector: string | null;
  score: number | null;
  rating?: RiskRating;
}

function baseVector(text: string): string {
  const parts = text
    .toUpperCase()
    .replace(/\s/g, '')
    .replace(/^CVSS:3\.[01]\//, '')
    .split('/');
  const metrics = Object.entries(BASE_METRICS).map(([metric, values]) =>
    parts.find((part) => new RegExp(`^${metric}:[${values}]$`).test(part)),
  );
  if (metrics.includes(undefined) || parts.length !== metrics.length) {
    throw new Refusal(
      'Enter a CVSS score from 0 to 10, or a 3.1 base vector such as CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N.',
    );
  }
  return ['CVSS:3.1', ...metrics].join('/');
}

/** Reads a score or a base vector as a person typed it. Empty text means none. */
export function readCvss(typed: string | null): CustomCvss {
  const text = typed?.trim() ?? '';
  if (!text) return { vector: null, score: null };
  const vector = /^(\d([.,]\d)?|10([.,]0)?)$/.test(text) ? null : baseVector(text);
  const score = vector ? cvssScore(vector) : Number(text.replace(',', '.'));
  return { vector, score, rating: SCALE.find(([floor]) => score >= floor)?.[1] ?? 'INFO' };
}
