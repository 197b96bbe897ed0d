import { InvalidArgumentError, Option } from 'commander';
import { parseAdbAddress } from '@/domain/device';

export const repeated = (one: string, all: string[] = []): string[] => [...all, one];

/** For a flag that may be repeated, or given a list with commas. */
export function listed(typed: string, all: string[] = []): string[] {
  return [...all, ...typed.split(',').map((entry) => entry.trim())];
}

/** Unlike Commander's own `choices`, this takes any letter case. */
export function choice(flags: string, description: string, values: readonly string[]): Option {
  return new Option(flags, description).choices(values).argParser((typed) => {
    const value = values.find((one) => one.toLowerCase() === typed.toLowerCase());
    if (!value) throw new InvalidArgumentError(`This version offers: ${values.join(', ')}.`);
    return value;
  });
}

export function origin(text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text) || new URL(text).pathname !== '/') {
    throw new InvalidArgumentError(
      'Give a scheme and host with no path, such as https://glacis.example.com.',
    );
  }
  return new URL(text).origin;
}

export function parseCount(typed: string): number {
  if (!/^[1-9]\d{0,8}$/.test(typed)) throw new InvalidArgumentError('Give a whole number from 1 up.');
  return Number(typed);
}

export function parseId(typed: string): number {
  if (!/^[1-9]\d{0,8}$/.test(typed)) throw new InvalidArgumentError('An id is a whole number, such as 42.');
  return Number(typed);
}

/** The end of a command's help. */
export function examples(...lines: string[]): string {
  return ['', lines.length > 1 ? 'Examples:' : 'Example:', ...lines.map((line) => `  ${line}`)].join('\n');
}

export function adbAddress(typed: string): string {
  parseAdbAddress(typed);
  return typed.trim();
}
