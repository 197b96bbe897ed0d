// `--agent-arg`, which `scan` and `submit` share.
import { InvalidArgumentError } from 'commander';
import { Refusal } from '@/domain/errors';

export interface GivenArgument {
  /** Without one, it is for each agent that takes an argument of this name. */
  agent?: string;
  name: string;
  value: string;
}

export const AGENT_ARG = {
  flags: '--agent-arg <name=value>',
  description: 'an argument of the agents, or as AGENT.NAME=VALUE of one; repeatable',
};

export function parseAgentArgument(typed: string, all: GivenArgument[] = []): GivenArgument[] {
  const [, agent, name, value = ''] = /^(?:([^=]+)\.)?(\w+)=(.*)$/s.exec(typed) ?? [];
  if (!name) throw new InvalidArgumentError('Give NAME=VALUE, or AGENT.NAME=VALUE.');
  return [...all, { agent, name, value }];
}

/** The values for each agent, in order. One that names its agent wins. */
export function shareArguments(
  agents: { names: string[]; argumentNames: string[] }[],
  given: GivenArgument[] = [],
): Record<string, string>[] {
  const takes = (
    { names, argumentNames }: (typeof agents)[number],
    { agent, name }: GivenArgument,
  ): boolean => (agent === undefined || names.includes(agent)) && argumentNames.includes(name);
  const unused = given.find((one) => !agents.some((agent) => takes(agent, one)));
  if (unused) {
    const known = agents.flatMap(({ names, argumentNames }) =>
      argumentNames.map((name) => `${names[0]}.${name}`),
    );
    const typed = unused.agent ? `${unused.agent}.${unused.name}` : unused.name;
    const choice = known.length > 0 ? `They take: ${known.join(', ')}.` : 'They take none.';
    throw new Refusal(`None of the scan's agents takes the argument "${typed}". ${choice}`);
  }
  const ordered = [...given.filter(({ agent }) => !agent), ...given.filter(({ agent }) => agent)];
  return agents.map((agent) =>
    Object.fromEntries(ordered.filter((one) => takes(agent, one)).map(({ name, value }) => [name, value])),
  );
}
