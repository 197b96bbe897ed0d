import { systemAccess } from '../../access';
import type { Context } from '../../context';
import type { EventType } from '../../queue/definition';
import { emit, type JobType } from '../../queue/jobs';
import { othersUsing } from './use-store';

export const buildAgentJob: JobType<{ buildId: number }> = { name: 'agent.build', lane: 'tasks' };

export type AgentNews = { key: string } & (
  | { change: 'version'; version: string }
  | { change: 'unlisted' | 'deleted' }
);

/** A publisher changed an agent that this organisation has enabled. */
export const foreignAgentChanged: EventType<AgentNews> = { name: 'agent.changed' };

/** The event names no actor, who is a person of another organisation. */
export async function tellOthers(context: Context, agentId: number, news: AgentNews): Promise<void> {
  for (const organisationId of await othersUsing(context, agentId))
    await emit(
      { ...context, access: systemAccess(organisationId), cause: undefined },
      foreignAgentChanged,
      news,
    );
}
