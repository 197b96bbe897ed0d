import { agentCheckId } from '@/domain/agent';
import { shortKey, type ScanAgent } from '@/domain/agent-store';
import { EVERY_RULE, type Coverage } from '@/domain/coverage';
import type { AssetResult } from '@/scan/plan';

/** The scan process never hears of an agent that could not be started, so its gap in coverage is added here. */
export function withAgentGaps(result: AssetResult, agents: ScanAgent[]): AssetResult {
  const gaps = agents.flatMap(({ key, problem }): Coverage[] =>
    problem
      ? [
          {
            checkId: agentCheckId(shortKey(key), EVERY_RULE),
            outcome: 'not_run',
            reason: problem,
            examined: [],
          },
        ]
      : [],
  );
  return { ...result, coverage: [...result.coverage, ...gaps] };
}
