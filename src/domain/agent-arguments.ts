import type { AgentArgument, AgentDefinition, ArgumentValue, ArgumentValues } from './agent';
import { Refusal } from './errors';

export const MAX_ARGUMENT_LENGTH = 4096;

const WANTED = {
  string: `text of at most ${MAX_ARGUMENT_LENGTH} characters`,
  number: 'a number',
  boolean: 'true or false',
};

function asType({ type }: AgentArgument, value: ArgumentValue): ArgumentValue | undefined {
  const text = String(value);
  if (type === 'string') return text.length <= MAX_ARGUMENT_LENGTH ? text : undefined;
  if (type === 'number') return text.trim() && Number.isFinite(Number(text)) ? Number(text) : undefined;
  return text === 'true' || text === 'false' ? text === 'true' : undefined;
}

/** A value of the right type for each of an agent's arguments. Any value may be given as text. */
export function resolveArguments(
  { name: agent, arguments: declared }: Pick<AgentDefinition, 'name' | 'arguments'>,
  given: ArgumentValues,
): ArgumentValues {
  const names = declared.map(({ name }) => name);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const choice = names.length > 0 ? `It takes: ${names.join(', ')}.` : 'It takes none.';
    throw new Refusal(`The agent ${agent} has no argument "${unknown.slice(0, 100)}". ${choice}`);
  }
  return Object.fromEntries(
    declared.map((argument) => {
      const { name, type } = argument;
      const typed = Object.hasOwn(given, name) ? given[name] : argument.default;
      if (typed === undefined) throw new Refusal(`The agent ${agent} needs a value for "${name}".`);
      const value = asType(argument, typed);
      if (value === undefined) throw new Refusal(`"${name}" of the agent ${agent} must be ${WANTED[type]}.`);
      return [name, value];
    }),
  );
}
