import type { Generated, Selectable } from 'kysely';
import type { CandidateType, DiscoverySource, HostRecords, Lead, SourceReport } from '@/domain/discovery';
import type { CandidateState } from '@/domain/potential-node';
import type { Json, OptionalJson } from '../../db/json';
import type { Attribute } from '../assets/tables';

interface PotentialNodeTable {
  id: Generated<number>;
  organisationId: number;
  ownerId: number | null;
  /** Set once it is confirmed. The row stays for its third-party mark, and goes with the asset. */
  assetId: number | null;
  state: CandidateState;
  type: CandidateType;
  key: string;
  /** Of the asset that it would become. `name` and `alias` are as an asset's too. */
  identity: string;
  name: string;
  alias: string | null;
  score: number;
  source: string;
  reason: string;
  thirdParty: string | null;
  ancestors: string[];
  /** Empty for one that hangs from nothing, such as a name in an uploaded file. */
  parents: string[];
  attributes: Json<Attribute[]>;
  /** As it first came from an app, a scan or a file. Each run judges it afresh from this. */
  lead: OptionalJson<Lead>;
  records: OptionalJson<HostRecords>;
  /** When its records last changed. */
  recordsTime: Date | null;
  createdTime: Generated<Date>;
  lastSeenTime: Generated<Date>;
}

interface SettingTable {
  organisationId: number;
  exclusions: Generated<string[]>;
  /** Null until someone chooses. */
  sources: DiscoverySource[] | null;
  words: Generated<string[]>;
  intervalHours: number | null;
  scanAfterwards: Generated<boolean>;
  /** Scheduled runs have the rights of whoever saved the schedule. */
  authorId: number | null;
  nextTime: Date | null;
  prompt: string | null;
}

interface RunTable {
  id: Generated<number>;
  organisationId: number;
  userId: number | null;
  jobId: string;
  trigger: 'MANUAL' | 'SCHEDULE';
  seedCount: Generated<number>;
  foundCount: Generated<number>;
  newCount: Generated<number>;
  sources: Json<SourceReport[]>;
  /** What was left out, a sentence each. */
  notes: Generated<string[]>;
  scanIds: Generated<number[]>;
  error: string | null;
  startTime: Generated<Date>;
  endTime: Date | null;
}

declare module '../../db/tables' {
  interface Tables {
    potentialNode: PotentialNodeTable;
    discoverySetting: SettingTable;
    discoveryRun: RunTable;
  }
}

export type PotentialNode = Selectable<PotentialNodeTable>;
export type Settings = Selectable<SettingTable>;
export type Run = Selectable<RunTable>;
