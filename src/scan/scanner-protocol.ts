// What a remote scanner and its server say to each other. The scanner makes every request.
import type { ScannerHealth } from '@/domain/scanner';
import type { ScanEvent, ScanPlan } from './plan';

export const POLL_PATH = '/apis/scanner/poll';
export const ATTEMPTS_PATH = '/apis/scanner/scans';
export const KEY_SCHEME = 'Scanner';
/** A batch is gzipped JSON. */
export const BATCH_TYPE = 'application/gzip';

const MEGABYTE = 1024 ** 2;
export const BATCH_LIMITS = {
  packedBytes: 32 * MEGABYTE,
  bytes: 64 * MEGABYTE,
  /** Of all of an attempt's batches, unpacked. */
  attemptBytes: 2048 * MEGABYTE,
};

/** The server gives a scan to another after this long without a word of it. */
export const SILENCE_SECONDS = 30;
/** A scanner that cannot reach the server drops its scans sooner, so that no scan runs twice at once. */
export const CUT_OFF_SECONDS = 20;

export interface Poll {
  /** The one field that every version must keep. */
  version: string;
  health: ScannerHealth;
  wantsScan: boolean;
  /** The answer to `lookUp`. */
  addresses?: [name: string, addresses: string[]][];
}

export interface Claim {
  scanId: number;
  attempt: number;
  /** Each path in it is the number under which the file is downloaded. */
  plan: ScanPlan;
  /** When the scan window closes. */
  end?: { inSeconds: number; notice: string };
}

export interface PollReply {
  version: string;
  name: string;
  zone: string;
  /** Scan windows belong to addresses too, and only the scanner knows where the names of its zone lead. */
  lookUp?: string[];
  claim?: Claim;
}

export type AttemptEnding =
  | { type: 'done' }
  | { type: 'failed'; message: string }
  /** The scanner is shutting down. */
  | { type: 'returned' };

/** Batches are numbered from 1, and one that is sent twice counts once. */
export interface Batch {
  events: ScanEvent[];
  ending?: AttemptEnding;
}

export const attemptPath = ({ scanId, attempt }: Pick<Claim, 'scanId' | 'attempt'>): string =>
  `${ATTEMPTS_PATH}/${scanId}/${attempt}`;
