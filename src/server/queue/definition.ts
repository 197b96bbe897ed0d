import type { Context, Platform } from '../context';
import type { Route } from './courier';

/** One attempt at a job. */
export interface JobRun {
  id: string;
  context: Context;
  /** Fires when the job is stopped, its lease is lost or the server shuts down. */
  signal: AbortSignal;
  /** May be called often; writes are throttled. `fraction` runs from 0 to 1. */
  progress(fraction: number, step: string): void;
  /** A transaction that throws unless this attempt still holds the job. Make every write in one. */
  transact<T>(work: (context: Context) => Promise<T>): Promise<T>;
  /** Like `transact`, and the job succeeds in the same transaction: the work happens exactly once. */
  finish(work: (context: Context) => Promise<unknown>): Promise<void>;
  /** Like `finish`, but the job goes back to the queue and holds no worker until it is due or woken. */
  postpone(seconds: number, step: string, work: (context: Context) => Promise<unknown>): Promise<void>;
}

/** An attempt failed through no fault of the job or of Glacis. The job fails with the message once it has no tries left. */
export class Setback extends Error {}

/** A job may be cut off at any point and run again, so `run` resumes or repeats safely. A Refusal is not retried. */
export interface JobDefinition<Data = unknown> extends Route {
  /** Attempts that may fail or be cut off before the job fails. Defaults to 3. */
  tries?: number;
  wanted?(context: Context, data: Data): Promise<boolean>;
  run(run: JobRun, data: Data): Promise<void>;
  /** Runs in the transaction that marks the job failed. */
  onFailure?(context: Context, data: Data, message: string): Promise<void>;
}

export interface EventType<Data> {
  name: string;
  /** Never set. It carries the type of the event's data. */
  data?: Data;
}

/** A job that Glacis runs by itself after each such event. It is how an area reaches a later one. */
export function reactTo<Data>(
  event: EventType<Data>,
  job: Omit<JobDefinition<Data>, 'lane' | 'on'>,
): JobDefinition<Data> {
  return { lane: 'events', tries: 5, ...job, on: event.name };
}

export interface Schedule {
  name: string;
  /** Five fields, in UTC. One process runs each occurrence. */
  cron: string;
  run(platform: Platform): Promise<void>;
}
