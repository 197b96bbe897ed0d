import type { ColumnType, Generated, Selectable } from 'kysely';
import type { LookupState, MonitorTrigger, TargetState } from '@/domain/monitor';
import type { ScanProfile } from '@/domain/scan';
import type { UiRuleChoice } from '@/domain/ui-rule';

/** Either an interval, or a cron expression that is read in the time zone. */
export interface Timing {
  intervalMinutes: number | null;
  cron: string | null;
  timeZone: string;
}

/** Either chosen assets, or a saved search, and how they are scanned. */
export interface Reach {
  assetIds: number[];
  savedSearchId: number | null;
  scanProfile: ScanProfile;
  /** With none, each asset is scanned from where it last was, within its own zone. */
  zone: string | null;
  scannerId: number | null;
}

export interface MonitorValues extends Timing, Reach {
  name: string;
  /** Whoever saved it last. Their statement of authority, and their permissions, stand behind its scans. */
  authorId: number;
  /** Null for all that are enabled at each run. */
  agentKeys: string[] | null;
  recipientIds: number[];
  email: boolean;
  nextRunTime: Date;
  /** As JSON. */
  uiRules?: string;
}

interface MonitorTable extends Omit<MonitorValues, 'uiRules'> {
  uiRules: ColumnType<UiRuleChoice[], string | undefined, string | undefined>;
  id: Generated<number>;
  organisationId: number;
  paused: Generated<boolean>;
  createdTime: Generated<Date>;
}

interface RunTable {
  id: Generated<number>;
  organisationId: number;
  monitorId: number;
  trigger: MonitorTrigger;
  /** What kept the run from scanning all that it should. */
  problem: string | null;
  startTime: Generated<Date>;
  endTime: Date | null;
}

export interface Verdict {
  state: TargetState;
  reason: string | null;
  /** Phrases, such as "2 new findings". */
  changes: string[];
  /** Whether any of the changes is for the worse. */
  worse: boolean;
}

interface TargetTable extends Verdict {
  organisationId: number;
  runId: number;
  assetId: number;
  name: string;
  scanId: number | null;
  /** Null for an asset that no store lists. */
  lookup: LookupState | null;
  lookupNote: string | null;
  lookupBeganToFail: Generated<boolean>;
}

/** What a monitor knows of an app's listing. */
export interface Watch {
  monitorId: number;
  assetId: number;
  /** Those that are no news, by `releaseOf`. */
  releases: string[];
  failing: boolean;
}

declare module '../../db/tables' {
  interface Tables {
    monitor: MonitorTable;
    monitorListing: Watch & { organisationId: number };
    monitorRun: RunTable;
    monitorTarget: TargetTable;
  }
}

export type Monitor = Selectable<MonitorTable>;
export type MonitorRun = Selectable<RunTable>;
export type Target = Selectable<TargetTable>;
export type Lookup = Partial<Pick<Target, 'lookup' | 'lookupNote' | 'lookupBeganToFail'>>;
