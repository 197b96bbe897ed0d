import type { ArgumentValues } from '@/domain/agent';
import type { AgentLogEntry } from '@/domain/agent-log';
import type { AssetRef } from '@/domain/asset';
import type { Coverage } from '@/domain/coverage';
import type { RecordedExchange } from '@/domain/exchange';
import type { NetworkTarget } from '@/domain/network-target';
import type { IdentifiedFinding } from '@/domain/finding';
import type { Observation } from '@/domain/observation';
import type { ScanProfile } from '@/domain/scan';
import type { ScopeRules } from '@/domain/scope';
import type { BoundCredential, PlannedUiRule, StepOutcome, TrialEnding } from '@/domain/ui-rule';
import type { WebOptions } from '@/domain/web-options';
import type { PageRecords } from '@/gather/web/crawl/tour';

/** `name` is what the user calls the file; `path` may be a name in the file store. */
export interface PlannedFile {
  path: string;
  name: string;
}

export interface AppTarget extends PlannedFile {
  kind: 'android' | 'ios';
  /** What R8 or ProGuard wrote for this build. */
  mapping?: PlannedFile;
  /** Lists of components to merge with those that are detected. */
  sboms?: PlannedFile[];
  /** On a device: the only hosts that the app may reach, and what may be typed into it. */
  hosts?: string[];
  credentials?: BoundCredential[];
}

export type ScanTarget = AppTarget | { kind: 'web'; urls: string[]; options?: WebOptions } | NetworkTarget;

export interface PlannedAgent {
  /** Part of its findings' identity (see `agentCheckId`), so the same for all versions. It holds no colon. */
  key: string;
  /** The file that holds its `AgentPackage` as JSON. */
  path: string;
  /** As `resolveArguments` gives them. */
  arguments: ArgumentValues;
  /** The names of those arguments whose values are masked in all that leaves the scan. */
  secrets?: string[];
}

/**
 * All that a scan process is told. It is plain JSON, and the process never touches the database. For a remote
 * scanner's sake, each path in it is listed in `mapPlanFiles`, and each setting of one machine in `onMachine`.
 */
export interface ScanPlan {
  target: ScanTarget;
  profile: ScanProfile;
  scope: ScopeRules;
  /** Those of the target's platform, in the order in which they were chosen. */
  uiRules?: PlannedUiRule[];
  /** `HOST:PORT` of the adb server on whose devices a Full Scan runs an Android app. */
  adb?: string;
  /** Only the rules are run, and the last of them is reported step by step. */
  trial?: boolean;
  /** The paths of packed advisory feeds. */
  feeds?: string[];
  /** Those that are not for this kind of target are passed over. */
  agents?: PlannedAgent[];
  /** Whether to send what only the explorer shows: the agent log, and what Chromium saw of each page. */
  keepsRecords?: boolean;
}

export function mayUseDevice({ adb, target, profile }: ScanPlan): boolean {
  return adb !== undefined && target.kind === 'android' && profile === 'Full Scan';
}

export interface AssetResult {
  asset: AssetRef;
  observation: Observation;
  coverage: Coverage[];
  findings: IdentifiedFinding[];
}

/**
 * What a scan streams while it runs. Results count only once the stream has ended without an error.
 * Those of a remote scanner must pass `eventShapes`.
 */
export type ScanEvent =
  | {
      type: 'progress';
      fraction: number;
      step: string;
      /** Set when a new step begins. */ begun?: AgentLogEntry;
    }
  | { type: 'log'; entry: AgentLogEntry }
  | { type: 'step'; step: StepOutcome }
  | ({ type: 'tried' } & TrialEnding)
  | { type: 'page'; records: PageRecords }
  | { type: 'result'; result: AssetResult }
  | { type: 'exchanges'; exchanges: RecordedExchange[] };
