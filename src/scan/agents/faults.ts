// What a schema finds wrong, in words for an agent's author.
import type { z } from 'zod';

const TYPES: Partial<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map of keys and values',
  record: 'a map of keys and values',
};
const UNITS: Partial<Record<string, string>> = { string: ' characters', array: ' entries' };

/** Each wording follows the name of the key. */
export const WORDING: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined) return 'is missing';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPES[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be one of: ${issue.values.join(', ')}`;
    case 'too_small':
      return UNITS[issue.origin] ? 'must not be empty' : `must be at least ${issue.minimum}`;
    case 'too_big':
      return `must be at most ${issue.maximum}${UNITS[issue.origin] ?? ''}`;
    default:
      return undefined;
  }
};

export interface Fault {
  path: PropertyKey[];
  /** The path, quoted. Absent for the value as a whole. */
  key?: string;
  message: string;
}

function keyOf(path: PropertyKey[]): string | undefined {
  const parts = path.map((part) =>
    typeof part === 'number' ? `[${part}]` : `.${String(part).slice(0, 100)}`,
  );
  return path.length > 0 ? `"${parts.join('').replace(/^\./, '')}"` : undefined;
}

export function faultsOf({ issues }: z.ZodError): Fault[] {
  return issues
    .flatMap((issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => ({ path: [...issue.path, key], message: 'is not a known key' }))
        : issue,
    )
    .map(({ path, message }) => ({ path, key: keyOf(path), message }));
}
