import type { Generated } from 'kysely';
import type { RiskRating } from '@/domain/risk';
import type { Exploitation } from '@/domain/threat';
import type { OptionalJson } from '../../db/json';

/** What the feeds say of one flaw. Its id is a CVE's, if it has one. */
export interface Threat {
  id: string;
  aliases: string[];
  title: string | null;
  summary: string | null;
  risk: RiskRating | null;
  exploitation: Exploitation | null;
  epss: number | null;
  percentile: number | null;
  hasExploit: boolean;
}

/** An organisation has a row for each flaw that has touched it, so no request walks a whole feed. */
interface ThreatTable extends Omit<Threat, 'exploitation'> {
  organisationId: number;
  exploitation: OptionalJson<Exploitation>;
  /** A hash of what the feeds said, which spares writing the same again. */
  digest: string;
  firstTime: Generated<Date>;
  /** How urgent it was, and on which assets, when people were told; and how often they have been. */
  toldLevel: Generated<number>;
  toldAssets: Buffer | null;
  toldCount: Generated<number>;
}

/** That one version of some software has a flaw. */
export interface Match {
  threatId: string;
  /** False where the version is in the range, but may carry the fix. */
  isCertain: boolean;
  product: string;
  source: 'OSV' | 'CVE record' | 'Built-in list';
  reason: string;
}

/** What must be done anew, besides reading KEV and EPSS. */
export interface Backlog {
  withFindings: boolean;
  withRanges: boolean;
}

declare module '../../db/tables' {
  interface Tables {
    threat: ThreatTable;
    /** Software with no known flaw has no row. A verdict is the hash of its matches, which so never change. */
    softwareVerdict: { organisationId: number; software: string; verdict: string };
    threatMatch: Match & { organisationId: number; verdict: string };
    /** The CVEs that a finding names. */
    findingThreat: { organisationId: number; findingId: number; threatId: string };
    /** Organisations that have yet to be matched with the present feeds. */
    threatBacklog: Backlog & { organisationId: number };
  }
}
