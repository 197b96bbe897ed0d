// The agents of a scan, for the areas that start and run one.
import { MAX_AGENTS_PER_SCAN, type AgentTarget } from '@/domain/agent';
import { parseAgentKey, shortKey, TARGET_LABELS, type ScanAgent } from '@/domain/agent-store';
import { Refusal } from '@/domain/errors';
import { missingFeature } from '@/domain/feature';
import { digestOfArguments } from '@/scan/agents/arguments-digest';
import type { PlannedAgent } from '@/scan/plan';
import type { Context } from '../../context';
import { hasFeature, requireFeature } from '../../entitlement';
import { keyOf } from './shelf-service';
import { enabledAgents, type Shelved } from './shelf-store';
import { openArguments, problemOf } from './use-service';

const NOT_ENABLED = 'The agent is no longer enabled in this organisation, or it was deleted.';

const isFor = (target: string, { definition }: Shelved): boolean =>
  definition.targets.some((one) => one === target);

/** The whole keys of a choice as it was typed. No choice stays none, which stands for all that are enabled. */
export async function checkedAgentKeys(
  context: Context,
  typed: readonly string[] | null | undefined,
  target?: AgentTarget,
): Promise<string[] | undefined> {
  if (!typed?.length) return typed ? [] : undefined;
  if (typed.length > MAX_AGENTS_PER_SCAN)
    throw new Refusal(`A scan takes at most ${MAX_AGENTS_PER_SCAN} agents.`);
  await requireFeature(context, 'CUSTOM_CHECKS');
  const enabled = await enabledAgents(context);
  const keys = typed.map((key) => {
    const { prefix, name } = parseAgentKey(key) ?? {};
    const agent = enabled.find((one) => one.name === name && (prefix ? one.prefix === prefix : one.isOwn));
    if (!agent)
      throw new Refusal(
        `No agent "${key.slice(0, 100)}" is enabled in this organisation. An admin enables one in the agent store.`,
      );
    if (target && !isFor(target, agent))
      throw new Refusal(`${keyOf(agent)} is not for ${TARGET_LABELS[target]} scans.`);
    return keyOf(agent);
  });
  return [...new Set(keys)];
}

/** An agent verifies only what it found with the argument values that it has now. */
export interface Verifier {
  /** Why it verifies nothing. */
  problem?: string;
  argumentsDigest?: string;
}

/** `key` is as in a check's id. */
export async function verifierOf(context: Context, key: string): Promise<Verifier> {
  const agent = (await enabledAgents(context)).find((one) => shortKey(keyOf(one)) === key);
  if (!agent)
    return {
      problem: `Only agent/${key} can verify what it found. Enable it again, or close the ticket by hand.`,
    };
  const problem = problemOf(context, agent);
  if (problem)
    return { problem: `Only agent/${key} can verify what it found, and it cannot run. ${problem}` };
  return { argumentsDigest: await digestOfArguments(key, openArguments(context, agent)) };
}

/** For a scan's plan alone: `planned` holds secret arguments in clear. `agents` also names those that cannot run. */
export async function openAgents(
  context: Context,
  chosen: readonly string[] | undefined,
  target: string,
): Promise<{ planned: PlannedAgent[]; agents: ScanAgent[] }> {
  const enabled = await enabledAgents(context);
  const wanted = enabled.filter((one) => isFor(target, one) && (chosen?.includes(keyOf(one)) ?? true));
  const isPaid = wanted.length === 0 || (await hasFeature(context, 'CUSTOM_CHECKS'));
  const planned: PlannedAgent[] = [];
  const agents: ScanAgent[] = [];
  for (const agent of wanted) {
    const key = keyOf(agent);
    const problem = isPaid ? problemOf(context, agent) : missingFeature('CUSTOM_CHECKS');
    const secrets = agent.arguments?.flatMap(({ name, isSecret }) => (isSecret ? [name] : []));
    agents.push({ key, version: agent.definition.version, problem });
    if (problem) continue;
    const path = await context.platform.files.localPath(agent.hash);
    planned.push({ key: shortKey(key), path, arguments: openArguments(context, agent), secrets });
  }
  const gone = (chosen ?? []).filter((key) => !enabled.some((one) => keyOf(one) === key));
  return { planned, agents: [...agents, ...gone.map((key) => ({ key, problem: NOT_ENABLED }))] };
}
