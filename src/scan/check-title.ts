import { findCheck } from '@/checks/catalogue';
import { parseAgentCheckId } from '@/domain/agent';
import { EVERY_RULE, type Coverage } from '@/domain/coverage';

export function checkTitle({ checkId, title }: Pick<Coverage, 'checkId' | 'title'>): string {
  const ofAgent = parseAgentCheckId(checkId);
  if (ofAgent?.checkId === EVERY_RULE) return `All checks of the agent ${ofAgent.agentKey}`;
  if (ofAgent) return `${title ?? ofAgent.checkId} (agent ${ofAgent.agentKey})`;
  return checkId === EVERY_RULE ? "All of the tool's rules" : (findCheck(checkId)?.title ?? checkId);
}
