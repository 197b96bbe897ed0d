// Which agents an organisation runs, in which versions and with which arguments.
import { MAX_AGENTS_PER_SCAN, type ArgumentValues } from '@/domain/agent';
import { resolveArguments } from '@/domain/agent-arguments';
import { Refusal } from '@/domain/errors';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { requireFeature } from '../../entitlement';
import { decryptSecret, encryptSecret } from '../../secrets';
import { getPublished, keyOf } from './shelf-service';
import { enabledAgents, type Shelved } from './shelf-store';
import type { StoredArgument } from './tables';
import { lockUses, removeUse, saveUse } from './use-store';

export interface ArgumentInput {
  name: string;
  /** Null goes back to the default. */
  value?: string | null;
  isSecret?: boolean | null;
}

export interface UseRequest {
  version?: string | null;
  arguments?: ArgumentInput[] | null;
}

const declaredBy = ({ definition }: Shelved, values: StoredArgument[]): StoredArgument[] =>
  values.filter(({ name }) => definition.arguments.some((one) => one.name === name));

/** In clear. Refuses where the stored values do not fit the version. */
export function openArguments(
  context: Context,
  agent: Shelved,
  values = declaredBy(agent, agent.arguments ?? []),
): ArgumentValues {
  const given = values.map(
    ({ name, value, isSecret }) => [name, isSecret ? decryptSecret(context, value) : value] as const,
  );
  return resolveArguments(agent.definition, Object.fromEntries(given));
}

/** Why an enabled agent cannot run, as after a version that adds an argument. */
export function problemOf(context: Context, agent: Shelved): string | undefined {
  try {
    openArguments(context, agent);
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.message;
  }
}

async function mergeArguments(
  context: Context,
  agent: Shelved,
  given: ArgumentInput[],
): Promise<StoredArgument[]> {
  const values = new Map(declaredBy(agent, agent.arguments ?? []).map((one) => [one.name, one]));
  for (const { name, value, isSecret: asked } of given) {
    const isSecret = asked ?? values.get(name)?.isSecret ?? false;
    if (value == null) values.delete(name);
    else values.set(name, { name, isSecret, value: isSecret ? await encryptSecret(context, value) : value });
  }
  return [...values.values()];
}

/** Only its publisher follows an agent's highest version. Any other organisation runs the one that it chose. */
export function enableAgent(outer: Context, key: string, request: UseRequest): Promise<Shelved> {
  requirePermission(outer.access, 'ADMIN');
  return transact(outer, async (context) => {
    await requireFeature(context, 'CUSTOM_CHECKS');
    await lockUses(context);
    const current = await getPublished(context, key);
    const asked = request.version ?? current.chosenVersion ?? 'latest';
    const agent = await getPublished(context, key, asked === 'latest' ? current.latestVersion : asked);
    if (!agent.arguments && (await enabledAgents(context)).length >= MAX_AGENTS_PER_SCAN)
      throw new Refusal(`An organisation enables at most ${MAX_AGENTS_PER_SCAN} agents. Disable one first.`);
    const values = await mergeArguments(context, agent, request.arguments ?? []);
    openArguments(context, agent, values);
    const follows = agent.isOwn && asked === 'latest';
    await saveUse(context, agent.agentId, follows ? null : agent.versionId, values);
    await audit(context, 'agent.enable', {
      key: keyOf(agent),
      version: follows ? asked : agent.definition.version,
      arguments: values.map(({ name }) => name),
    });
    return getPublished(context, key);
  });
}

/** Its argument values are forgotten. */
export function disableAgent(outer: Context, key: string): Promise<void> {
  requirePermission(outer.access, 'ADMIN');
  return transact(outer, async (context) => {
    const agent = await getPublished(context, key);
    await removeUse(context, agent.agentId);
    await audit(context, 'agent.disable', { key: keyOf(agent) });
  });
}
