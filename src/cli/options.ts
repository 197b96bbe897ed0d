import { InvalidArgumentError, Option } from 'commander';

/** Unlike Commander's own `choices`, this takes any letter case. */
export function choice(flags: string, description: string, values: readonly string[]): Option {
  return new Option(flags, description).choices(values).argParser((typed) => {
    const value = values.find((one) => one.toLowerCase() === typed.toLowerCase());
    if (!value) throw new InvalidArgumentError(`This version offers: ${values.join(', ')}.`);
    return value;
  });
}
