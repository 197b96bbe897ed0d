// The `--agent-arg` of `glacis scan`.
import { InvalidArgumentError } from 'commander';
import { Refusal } from '@/domain/errors';

export interface GivenArgument {
  /** Without one, it is for each agent that takes an argument of this name. */
  agent?: string;
  name: string;
  value: string;
}

export function parseAgentArgument(typed: string, all: GivenArgument[] = []): GivenArgument[] {
  const [, agent, name, value = ''] = /^(?:([^=]+)\.)?(\w+)=(.*)$/s.exec(typed) ?? [];
  if (!name) throw new InvalidArgumentError('Give NAME=VALUE, or AGENT.NAME=VALUE.');
  return [...all, { agent, name, value }];
}

/** The values for each agent, in order. One that names its agent wins. */
export function shareArguments(
  agents: { name: string; argumentNames: string[] }[],
  given: GivenArgument[] = [],
): Record<string, string>[] {
  const takes = (taker: (typeof agents)[number], { agent, name }: GivenArgument): boolean =>
    (agent ?? taker.name) === taker.name && taker.argumentNames.includes(name);
  const unused = given.find((one) => !agents.some((agent) => takes(agent, one)));
  if (unused) {
    const known = agents.flatMap((one) => one.argumentNames.map((name) => `${one.name}.${name}`));
    const typed = unused.agent ? `${unused.agent}.${unused.name}` : unused.name;
    const choice = known.length > 0 ? `They take: ${known.join(', ')}.` : 'They take none.';
    throw new Refusal(`None of the scan's agents takes the argument "${typed}". ${choice}`);
  }
  const ordered = [...given.filter(({ agent }) => !agent), ...given.filter(({ agent }) => agent)];
  return agents.map((agent) =>
    Object.fromEntries(ordered.filter((one) => takes(agent, one)).map(({ name, value }) => [name, value])),
  );
}
