import type { MessagePort } from 'node:worker_threads';
import type { AgentFiles } from '@/domain/agent';

export interface SandboxJob {
  files: AgentFiles;
  entry: string;
  /** JSON: the plain members of the module's `Scan`, and the names of its facts. */
  input: string;
}

/** Each run has a channel of its own, so that no late message reaches the next. */
export interface Assignment {
  job: SandboxJob;
  port: MessagePort;
}

export type SandboxMessage =
  | { type: 'started' }
  /** With an `id` of 0, no answer is awaited. */
  | { type: 'call'; id: number; name: string; json: string }
  /** `fault` says why the module was stopped. */
  | { type: 'ended'; fault?: string };

/** `json` holds `{ value }` or `{ error }`. */
export interface Answer {
  id: number;
  json: string;
}
