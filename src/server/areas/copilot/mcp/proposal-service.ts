// An assistant has no window in which to click, so its proposals are stored, each with a page in the portal.
import { stateOfKey } from '@/domain/api-key';
import { Refusal } from '@/domain/errors';
import { PROPOSAL_HOURS } from '@/domain/mcp';
import { HOUR_MS } from '@/domain/time-zone';
import { requirePermission, requirePerson, requireUser } from '../../../access';
import { audit } from '../../../audit';
import { transact, type Context } from '../../../context';
import { json, storable } from '../../../db/json';
import type { Schedule } from '../../../queue/definition';
import { throttle } from '../../accounts/throttle';
import type { Tool } from '../tool';
import { tools } from '../tools/all';
import * as store from './proposal-store';

const RATE = { count: 50, minutes: 10 };
const KEPT_DAYS = 30;

export const ASSISTANT_PROPOSAL_STATES = ['PENDING', 'CONFIRMED', 'DISMISSED', 'EXPIRED'] as const;

export interface AssistantProposal extends Omit<store.StoredProposal, 'state'> {
  state: (typeof ASSISTANT_PROPOSAL_STATES)[number];
}

const notFound = (): Refusal =>
  new Refusal(
    'This proposal was not found. It may be for another person or another organisation.',
    'NOT_FOUND',
  );

/** A proposal ends with the key that made it. */
async function withState(context: Context, proposal: store.StoredProposal): Promise<AssistantProposal> {
  const { state, expiryTime, apiKeyId } = proposal;
  const now = new Date();
  const keyEnded =
    apiKeyId !== null && stateOfKey(await store.findKeyTimes(context, apiKeyId), now) !== 'ACTIVE';
  return state === 'PENDING' && (expiryTime <= now || keyEnded)
    ? { ...proposal, state: 'EXPIRED' }
    : proposal;
}

function toolNamed(name: string): Tool {
  const tool = tools.find((one) => one.name === name);
  if (!tool) throw notFound();
  return tool;
}

async function wordingFor(context: Context, tool: Tool, input: unknown): Promise<string> {
  requirePermission(context.access, tool.permission);
  return storable((await tool.propose?.(context, tool.input.parse(input))) ?? '');
}

export async function propose(outer: Context, tool: Tool, input: unknown): Promise<AssistantProposal> {
  const { access } = outer;
  await throttle(outer, `assistant proposal ${access.userId}`, RATE);
  const summary = await wordingFor(outer, tool, input);
  return transact(outer, async (context) => {
    await audit(context, 'proposal.create', { summary });
    return store.insertProposal(context, {
      userId: requireUser(access),
      apiKeyId: access.apiKeyId ?? null,
      tool: tool.name,
      input: json(input),
      summary,
      expiryTime: new Date(Date.now() + PROPOSAL_HOURS * HOUR_MS),
    });
  });
}

/**
 * A member's proposal is theirs alone. A key is nobody's, so its proposal opens to any member who has the link and could
 * propose the same: the tool's own lookups keep an asset from those who may not see it.
 */
export async function getProposal(context: Context, id: string): Promise<AssistantProposal> {
  const { access } = context;
  requirePermission(access, 'SELF_READ_WRITE');
  const proposal = await store.findProposal(context, id);
  if (!proposal) throw notFound();
  const isOwn = [proposal.userId, proposal.answererId].includes(access.userId);
  if (!isOwn && (proposal.apiKeyId === null || access.apiKeyId)) throw notFound();
  if (!isOwn && (access.role !== 'ADMIN' || access.ownerIds))
    await wordingFor(context, toolNamed(proposal.tool), proposal.input);
  return withState(context, proposal);
}

/** Carries a proposal out, with the rights that the person has now, or dismisses it. Either happens once. */
export function answerAssistantProposal(
  outer: Context,
  id: string,
  confirm: boolean,
): Promise<AssistantProposal> {
  requirePerson(outer.access);
  return transact(outer, async (context) => {
    const proposal = await getProposal(context, id);
    const { state, summary, input, tool: name } = proposal;
    if (state === 'EXPIRED')
      throw new Refusal('This proposal has expired. Ask the assistant again.', 'CONFLICT');
    if (state !== 'PENDING') throw new Refusal('This proposal has been answered already.', 'CONFLICT');
    let outcome = null;
    if (confirm) {
      const tool = toolNamed(name);
      if ((await wordingFor(context, tool, input)) !== summary)
        throw new Refusal(
          'The records have changed since this was proposed. Ask the assistant again.',
          'CONFLICT',
        );
      outcome = storable((await tool.run(context, tool.input.parse(input))).text);
    }
    await audit(context, confirm ? 'proposal.confirm' : 'proposal.dismiss', { summary });
    return store.saveAnswer(context, id, { state: confirm ? 'CONFIRMED' : 'DISMISSED', outcome });
  });
}

export const sweepProposals: Schedule = {
  name: 'sweep-assistant-proposals',
  cron: '41 3 * * *',
  run: (platform) => store.deleteExpiredProposals(platform, KEPT_DAYS),
};
