import type { Generated, Selectable } from 'kysely';
import type { Coverage } from '@/domain/coverage';
import type { Evidence } from '@/domain/evidence';
import type { Confidence } from '@/domain/finding';
import type { ImportNotes } from '@/domain/import';
import type { Observation } from '@/domain/observation';
import type { Place } from '@/domain/place';
import type { RiskRating } from '@/domain/risk';
import type { ScanProfile, ScanProgress, ScanType, Track } from '@/domain/scan';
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
  fileId: number | null;
  jobId: string | null;
  progress: Generated<ScanProgress>;
  /** Set from the seal until the tickets have settled. A scan waits while an earlier one has any of its assets. */
  landing: 'waiting' | 'applying' | null;
  error: string | null;
  risk: RiskRating | null;
  createdTime: Generated<Date>;
  /** The moment of which the scan speaks: an app's upload, or the start of a look at a live target. */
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
  title: string;
  cwe: number[];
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

interface StagedTable {
  id: Generated<number>;
  organisationId: number;
  scanId: number;
}

declare module '../../db/tables' {
  interface Tables {
    scan: ScanTable;
    stagedBatch: StagedTable & { packed: Buffer };
    stagedHistory: StagedTable & { entries: Json<CarriedHistory[]> };
    scanAsset: ScanAssetTable;
    finding: FindingTable;
    sighting: Sight & { organisationId: number; scanId: number; findingId: number };
  }
}

export type Scan = Selectable<ScanTable>;
export type ScanAsset = Selectable<ScanAssetTable>;
export type StoredFinding = Selectable<FindingTable>;
