import type { CheckFamily } from './check-family';
import type { Evidence } from './evidence';
import type { Place } from './place';
import type { RiskRating } from './risk';
import type { CarriedHistory } from './ticket';

/** How sure a check is, apart from how bad the problem would be. */
export const CONFIDENCES = ['certain', 'firm', 'tentative'] as const;
export type Confidence = (typeof CONFIDENCES)[number];

/** One problem at one place, as a check saw it. */
export interface Finding {
  checkId: string;
  title: string;
  risk: RiskRating;
  confidence: Confidence;
  cwe: number[];
  /** One plain-text sentence about this occurrence. */
  message: string;
  place: Place;
  evidence: Evidence[];
  /** The library in whose code it lies. Absent in an app's own code. */
  library?: string;
  /** Markdown, for an imported finding that no check of ours describes. */
  description?: string;
  recommendation?: string;
  /** The CVSS vector and score that an imported tool gave. */
  cvss?: string;
  cvssScore?: number;
  history?: FindingHistory;
}

/** What another system knew of a finding. */
export type FindingHistory = Omit<CarriedHistory, 'findingId'>;

export interface IdentifiedFinding extends Finding {
  dna: string;
}

/** A `mobile` check judges Android and iOS apps alike, a `capture` check a recording of one that ran, and a `device` check its run in a scan. */
export type CheckKind = 'android' | 'ios' | 'mobile' | 'capture' | 'device' | 'web' | 'network';

/** What the knowledge base says about a check. */
export interface CheckEntry {
  /** The problem as a noun, such as `debuggable-app`. Unique across kinds, and part of each finding's identity. */
  id: string;
  kind: CheckKind;
  /** Every check of apps has one. */
  family?: CheckFamily;
  title: string;
  risk: RiskRating;
  /** A CVSS 3.1 base vector, for ratings from LOW up. */
  cvss?: string;
  cwe: number[];
  /** MASVS, MASWE or OWASP Top 10 ids. */
  standards: string[];
  /** What is wrong, in one plain-text sentence. */
  summary: string;
  /** Why it matters, in Markdown. */
  description: string;
  /** How to fix it, in Markdown, with a code example. */
  recommendation: string;
}
