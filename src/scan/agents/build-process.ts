import type { AgentBuild, AgentFiles } from '@/domain/agent';
import { Refusal } from '@/domain/errors';
import { runInProcess, type ScanOptions } from '../process/parent';

const BUILD_LIMITS = { seconds: 300, megabytes: 1024 };

/**
 * Validates and bundles an agent and runs its cases, in a child process. A build that fails, or is stopped at a limit,
 * gives no package and says why in its log. It throws only the reason of the signal.
 */
export async function buildAgent(files: AgentFiles, options: ScanOptions = {}): Promise<AgentBuild> {
  const log: string[] = [];
  const limits = { ...BUILD_LIMITS, ...options.limits };
  try {
    for await (const message of runInProcess({ kind: 'build', files }, { ...options, limits })) {
      if (message.type === 'build-line') log.push(message.line);
      if (message.type === 'built') return { ...message.build, log };
    }
  } catch (error) {
    if (!(error instanceof Refusal) || options.signal?.aborted) throw error;
    log.push(error.message);
  }
  return { log, skipped: [], cases: [] };
}
