import type { ScanEvent, ScanPlan } from '../plan';

export interface ScanLimits {
  seconds: number;
  /** Resident memory of the whole scan process, so buffers count as well as the heap. */
  megabytes: number;
}

export const DEFAULT_LIMITS: ScanLimits = { seconds: 3600, megabytes: 2048 };

/** The one message that a scan process receives. */
export interface Assignment {
  plan: ScanPlan;
  limits: ScanLimits;
}

export type Ending = { type: 'done' } | { type: 'failed'; message: string };

/** A scan process sends events, then one ending. */
export type ChildMessage = ScanEvent | Ending;
