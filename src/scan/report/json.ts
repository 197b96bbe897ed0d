import type { AssetRef } from '@/domain/asset';
import type { CaptureFindings } from '@/domain/capture';
import type { Coverage } from '@/domain/coverage';
import type { FindingHistory, IdentifiedFinding } from '@/domain/finding';
import type { AppSummary, Fingerprint, Observation, Service } from '@/domain/observation';
import type { Place } from '@/domain/place';
import type { Revision } from '@/domain/revision';
import { compareRisk, worstRisk, type RiskRating } from '@/domain/risk';
import type { ScanType, Track } from '@/domain/scan';
import type { TicketStatus } from '@/domain/ticket';
import type { AssetResult } from '../plan';
import { printable } from './printable';

export interface ReportedScan extends Track {
  title: string;
  profile: string;
  /** ISO 8601. */
  observedTime: string;
  urls?: string[];
  organisation?: string;
  revision?: Revision;
  /** Of an app's scan that has some. Their findings are not among the report's. */
  captures?: CaptureFindings[];
}

/** What a server knows of a finding, at the time of the report. */
export interface FollowUp {
  status?: TicketStatus;
  dismissalReason?: string;
  dismissalEndTime?: string;
  customRisk?: RiskRating;
  ticket?: string;
  firstSeenTime?: string;
  /** Where the report was asked for with a baseline. */
  isNew?: boolean;
  /** Those that a converted report holds. */
  notes?: FindingHistory['notes'];
}

export type ReportedFinding = Omit<IdentifiedFinding, 'place'> &
  FollowUp & { asset: AssetRef; location: Place };

export type ReportedResult = Omit<AssetResult, 'findings'> & { findings: (IdentifiedFinding & FollowUp)[] };

/** Pipelines rely on these names; docs/cli.md describes them. Add to them, and never rename one. */
export interface Report {
  schemaVersion: 1;
  target: { kind: ScanType; key: string };
  scan: ReportedScan;
  riskRating: RiskRating;
  app?: Omit<AppSummary, 'icon'>;
  services: Service[];
  fingerprints: Fingerprint[];
  findings: ReportedFinding[];
  coverage: Pick<Coverage, 'checkId' | 'outcome' | 'reason'>[];
  /** Each asset apart, with the places examined, so that an import of the report loses nothing. */
  assets: Omit<AssetResult, 'findings'>[];
}

function withoutIcon({ app, ...observation }: Observation): Observation {
  if (!app) return observation;
  const { icon, ...rest } = app;
  return { ...observation, app: rest };
}

export function buildReport(kind: ScanType, results: readonly ReportedResult[], scan: ReportedScan): Report {
  const assets = results.map(({ asset, observation, coverage }) => ({
    asset,
    observation: withoutIcon(observation),
    coverage,
  }));
  const only = assets.length === 1 ? assets[0] : undefined;
  const findings = results.flatMap(({ asset, findings: own }) =>
    own.map(({ checkId, dna, place, evidence, ...rest }) => ({
      checkId,
      dna,
      ...rest,
      asset,
      location: place,
      evidence,
    })),
  );
  return {
    schemaVersion: 1,
    target: { kind, key: only?.asset.key ?? scan.title },
    scan,
    riskRating: worstRisk(findings.map(({ risk }) => risk)) ?? 'INFO',
    app: only?.observation.app,
    services: assets.flatMap(({ observation }) => observation.services ?? []),
    fingerprints: assets.flatMap(({ observation }) => observation.fingerprints ?? []),
    findings: findings.sort((a, b) => compareRisk(a.risk, b.risk)),
    coverage: assets.flatMap(({ coverage }) =>
      coverage.map(({ checkId, outcome, reason }) => ({ checkId, outcome, reason })),
    ),
    assets,
  };
}

export function jsonText(value: object): string {
  // JSON leaves some controls as they are. Their spelled-out form is a JSON escape, so the values stay equal.
  return `${JSON.stringify(value, null, 2).split('\n').map(printable).join('\n')}\n`;
}
