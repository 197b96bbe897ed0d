import type { Generated, Selectable } from 'kysely';
import type { ScannerHealth } from '@/domain/scanner';
import type { OptionalJson } from '../../db/json';

interface ScannerTable {
  id: Generated<number>;
  organisationId: number;
  name: string;
  zone: string;
  /** The start of the key, which is no secret. */
  prefix: string;
  hash: string;
  version: string | null;
  health: OptionalJson<ScannerHealth>;
  seenTime: Date | null;
  /** Its absence counts from here: when it last could have taken a scan, or a server last started. */
  awaitedTime: Generated<Date>;
  /** Its admins were told that it is away. */
  isMissed: Generated<boolean>;
  revokedTime: Date | null;
  createdTime: Generated<Date>;
}

/** A scanner's hold on a scan. It lasts as long as the scan's job is in progress with this attempt number. */
interface AttemptTable {
  scanId: number;
  attempt: number;
  organisationId: number;
  scannerId: number;
  /** For a trial run of a UI automation rule. `scanId` is then the same number, which no scan has. */
  trialId: number | null;
  /** The paths that the scanner may download. */
  files: string[];
  batchCount: Generated<number>;
  /** How the scanner lost the scan, as a sentence. */
  setback: string | null;
  claimTime: Generated<Date>;
  /** Null once the key that made the claim is void. */
  heardTime: Generated<Date | null>;
}

export interface AttemptKey {
  scanId: number;
  attempt: number;
}

declare module '../../db/tables' {
  interface Tables {
    scanner: ScannerTable;
    scannerAttempt: AttemptTable;
    /** Unread and unchecked. Any server may receive a batch, and the one that runs the attempt takes it from here. */
    scannerBatch: AttemptKey & { organisationId: number; number: number; packed: Buffer };
  }
}

export type Scanner = Selectable<ScannerTable>;
