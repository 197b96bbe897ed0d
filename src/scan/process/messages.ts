import type { AgentBuild, AgentFiles } from '@/domain/agent';
import type { DiscoveryPlan } from '@/domain/discovery';
import type { FetchedFolder, GitOrder } from '@/gather/git/fetch-folder';
import type { ScanEvent, ScanPlan } from '../plan';

export interface ScanLimits {
  seconds: number;
  /** Resident memory of the whole scan process, so buffers count as well as the heap. */
  megabytes: number;
}

export const DEFAULT_LIMITS: ScanLimits = { seconds: 3600, megabytes: 2048 };

export type Task =
  | { kind: 'scan'; plan: ScanPlan }
  | { kind: 'discovery'; plan: DiscoveryPlan }
  | { kind: 'fetch'; order: GitOrder; gitdir: string }
  | { kind: 'build'; files: AgentFiles };

/** Lines are sent as they are written, so that a build which is killed keeps its log. */
export type BuildEvent =
  | { type: 'fetched'; folder: FetchedFolder }
  | { type: 'build-line'; line: string }
  | { type: 'built'; build: Omit<AgentBuild, 'log'> };

export type DiscoveryEvent =
  | Extract<ScanEvent, { type: 'progress' }>
  /** A `DiscoveryResult`. It crosses a thread and a process, which text does several times faster than objects. */
  | { type: 'discovered'; json: string };

/** The one message that a scan process receives. */
export interface Assignment {
  task: Task;
  limits: ScanLimits;
}

/** `crash` says how the process died, where the fault is not the input's alone. */
export type Ending = { type: 'done' } | { type: 'failed'; message: string; crash?: string };

/** A scan process sends events, then one ending. */
export type ChildMessage = ScanEvent | DiscoveryEvent | BuildEvent | Ending;
