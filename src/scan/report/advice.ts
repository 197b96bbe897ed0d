import { findCheck } from '@/checks/catalogue';
import { cvssScore } from '../cvss';
import type { ReportedFinding } from './json';

export interface Advice {
  summary: string;
  /** Markdown. */
  description: string;
  recommendation: string;
  standards: string[];
  cvss?: string;
  cvssScore?: number;
}

const scores = new Map<string, number>();

function baseScore(vector: string): number {
  const score = scores.get(vector) ?? cvssScore(vector);
  scores.set(vector, score);
  return score;
}

/** The knowledge base's entry, or what came with an imported finding. A check's vector holds only at its own rating. */
export function adviceFor(finding: ReportedFinding): Advice {
  const check = findCheck(finding.checkId);
  const cvss = check?.risk === finding.risk ? check.cvss : undefined;
  return {
    summary: check?.summary ?? '',
    description: finding.description ?? check?.description ?? '',
    recommendation: finding.recommendation ?? check?.recommendation ?? '',
    standards: check?.standards ?? [],
    cvss: cvss ?? finding.cvss,
    cvssScore: cvss ? baseScore(cvss) : finding.cvssScore,
  };
}
