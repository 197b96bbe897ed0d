import type { DiscoveryPlan, DiscoveryResult } from '@/domain/discovery';
import { Refusal } from '@/domain/errors';
import { runInProcess, type ScanOptions } from './process/parent';

export interface DiscoverOptions extends ScanOptions {
  onProgress?(fraction: number, step: string): void | Promise<void>;
}

/** Runs discovery in a child process with time and memory caps. Throws a `Refusal` when it cannot finish. */
export async function discoverInProcess(
  plan: DiscoveryPlan,
  { onProgress, ...options }: DiscoverOptions = {},
): Promise<DiscoveryResult> {
  for await (const event of runInProcess({ kind: 'discovery', plan }, options)) {
    if (event.type === 'progress') await onProgress?.(event.fraction, event.step);
    if (event.type === 'discovered') return JSON.parse(event.json) as DiscoveryResult;
  }
  throw new Refusal('The discovery ended without a result.');
}
