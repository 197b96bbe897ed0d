import type { ColumnType, Generated, Selectable } from 'kysely';
import type { ScanAgent } from '@/domain/agent-store';
import type { BuildName, BuildState } from '@/domain/build';
import type { CaptureNotes } from '@/domain/capture';
import type { Coverage } from '@/domain/coverage';
import type { Evidence } from '@/domain/evidence';
import type { Confidence } from '@/domain/finding';
import type { ImportNotes } from '@/domain/import';
import type { Observation } from '@/domain/observation';
import type { Place } from '@/domain/place';
import type { Revision } from '@/domain/revision';
import type { RiskRating } from '@/domain/risk';
import type { ScanWindow } from '@/domain/scan-window';
import type { RecordedExchange } from '@/domain/exchange';
import type { ScanOptions, ScanProfile, ScanProgress, ScanType, Track } from '@/domain/scan';
import type { CarriedHistory, Dismissal } from '@/domain/ticket';
import type { Json, OptionalJson } from '../../db/json';

interface ScanTable extends Track {
  id: Generated<number>;
  organisationId: number;
  userId: number | null;
  title: string;
  type: ScanType;
  profile: ScanProfile | 'Import';
  /** For lists and searches: the URLs, or the file's name until the scan has read the app's id. */
  target: string;
  urls: Generated<string[]>;
  networks: Generated<string[]>;
  options: ColumnType<ScanOptions, string | undefined, string>;
  /** The proxy's whole address, encrypted, when it holds a login. */
  proxySecret: string | null;
  /** An app's build, an imported report, a capture's masked records, or a web scan's API description. */
  fileId: number | null;
  /** A rescan has it from the start, and an upload from its seal. */
  buildId: number | null;
  revision: OptionalJson<Revision>;
  jobId: string | null;
  progress: Generated<ScanProgress>;
  /** Set from the seal until the tickets have settled. A scan waits while an earlier one has any of its assets. */
  landing: 'waiting' | 'applying' | null;
  error: string | null;
  /** While the scan waits for a scan window: when that opens. */
  waitTime: Date | null;
  /** Why it waits, why it was stopped, or which targets it left out. */
  notice: string | null;
  /** The targets that got ordinary requests only. */
  passiveHosts: Generated<string[]>;
  agents: OptionalJson<ScanAgent[]>;
  /** Exchanges past the limit of what one scan keeps. */
  droppedExchanges: Generated<number>;
  risk: RiskRating | null;
  createdTime: Generated<Date>;
  /** The moment of which the scan speaks: when its build was current, or the start of a look at a live target. */
  observedTime: Date;
  startTime: Date | null;
  sealedTime: Date | null;
  endTime: Date | null;
  /** What the scan did to findings. */
  createdCount: Generated<number>;
  verifiedCount: Generated<number>;
  reopenedCount: Generated<number>;
  untouchedCount: Generated<number>;
  importNotes: OptionalJson<ImportNotes>;
  /** For a capture: the app's scan to which it was uploaded, and with which it is deleted. */
  parentId: number | null;
  captureNotes: OptionalJson<CaptureNotes & { size: number }>;
  /** When retention removed the app, and that file's SHA-256. */
  appPrunedTime: Date | null;
  prunedHash: string | null;
  /** When retention removed the traffic and run-time records. While `isPruning`, some of their rows are left. */
  recordsPrunedTime: Date | null;
  isPruning: Generated<boolean>;
}

interface ScanAssetTable {
  organisationId: number;
  scanId: number;
  assetId: number;
  assetIdentity: string;
  observation: Json<Observation>;
  coverage: Json<Coverage[]>;
}

/** What one scan saw of a finding. The finding's own row repeats the latest. */
interface Sight {
  risk: RiskRating;
  confidence: Confidence;
  message: string;
  evidence: Json<Evidence[]>;
}

interface FindingTable extends Track, Sight {
  id: Generated<number>;
  organisationId: number;
  assetId: number;
  dna: string;
  checkId: string;
  place: Json<Place>;
  area: string;
  login: string | null;
  argumentsDigest: string | null;
  title: string;
  cwe: number[];
  library: string | null;
  /** Whether the latest scan that examined its place found it. `judged…` say which scan that was. */
  present: boolean;
  judgedTime: Date;
  judgedScanId: number | null;
  firstSeenTime: Date;
  lastSeenTime: Date;
  dismissal: Dismissal | null;
  dismissalReason: string | null;
  dismissalEndTime: Date | null;
  /** The entry in the register that dismissed it. */
  decisionId: number | null;
  /** While staff override its check's rating: the one that the scan gave. */
  baseRisk: RiskRating | null;
  /** A person's rating and CVSS 3.1 vector or score. Scans leave them alone. */
  customRisk: RiskRating | null;
  customCvss: string | null;
  customCvssScore: number | null;
  /** Markdown, for a finding that no check of ours describes. */
  description: string | null;
  recommendation: string | null;
  /** The CVSS vector and score that an imported tool gave. */
  cvss: string | null;
  cvssScore: number | null;
  /** A hash of what the latest scan said, which spares writing the same again. */
  digest: string | null;
}

interface BuildTable extends BuildName {
  id: Generated<number>;
  organisationId: number;
  assetId: number;
  fileName: string;
  /** Of the latest upload of the file. It orders the app's builds. */
  uploadTime: Date;
  /** The checks that any of its scans ran in full. */
  examinedChecks: Generated<string[]>;
  state: Generated<BuildState>;
  stateTime: Date | null;
  stateUserId: number | null;
}

export type FileRole = 'mapping' | 'sbom' | 'packets';

interface StagedTable {
  id: Generated<number>;
  organisationId: number;
  scanId: number;
}

/** What lists show of an exchange. The whole is in the batch that starts at `firstNumber`. */
interface ExchangeTable {
  organisationId: number;
  scanId: number;
  number: number;
  firstNumber: number;
  time: Date;
  milliseconds: number;
  purpose: RecordedExchange['purpose'];
  method: string;
  url: string;
  status: number | null;
  size: number | null;
  /** The answer's media type. */
  contentType: string | null;
}

/** While an organisation has this row, it starts no scan. */
interface ScanStopTable {
  organisationId: number;
  userId: number | null;
  reason: string;
  createdTime: Generated<Date>;
}

interface AssetSafetyTable {
  organisationId: number;
  assetId: number;
  passiveOnly: boolean;
  timeZone: string;
  windows: Json<ScanWindow[]>;
}

declare module '../../db/tables' {
  interface Tables {
    scan: ScanTable;
    stagedBatch: StagedTable & { packed: Buffer };
    stagedHistory: StagedTable & { entries: Json<CarriedHistory[]> };
    scanAsset: ScanAssetTable;
    exchange: ExchangeTable;
    exchangeBatch: { organisationId: number; scanId: number; firstNumber: number; packed: Buffer };
    scanStop: ScanStopTable;
    assetSafety: AssetSafetyTable;
    build: BuildTable;
    buildFinding: { organisationId: number; buildId: number; findingId: number };
    scanFile: { organisationId: number; scanId: number; fileId: number; role: FileRole };
    finding: FindingTable;
    sighting: Sight & { organisationId: number; scanId: number; findingId: number };
  }
}

export type Scan = Selectable<ScanTable>;
export type Build = Selectable<BuildTable>;
export type ExchangeLine = Selectable<ExchangeTable>;
export type ScanStop = Selectable<ScanStopTable>;
export type ScanAsset = Selectable<ScanAssetTable>;
export type StoredFinding = Selectable<FindingTable>;
