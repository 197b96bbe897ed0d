import { InvalidArgumentError, Option } from 'commander';

/** For `--exclude`. A span of addresses would pass for a host name, and so exclude nothing. */
export function exclusions(typed: string, all: string[] = []): string[] {
  const entries = typed.split(',').map((entry) => entry.trim());
  if (entries.some((entry) => /^[\d.]+\.[\d.-]*-[\d.-]*$/.test(entry)))
    throw new InvalidArgumentError('Write a range like 192.0.2.0/28, or list its addresses with commas.');
  return [...all, ...entries];
}

/** Unlike Commander's own `choices`, this takes any letter case. */
export function choice(flags: string, description: string, values: readonly string[]): Option {
  return new Option(flags, description).choices(values).argParser((typed) => {
    const value = values.find((one) => one.toLowerCase() === typed.toLowerCase());
    if (!value) throw new InvalidArgumentError(`This version offers: ${values.join(', ')}.`);
    return value;
  });
}
