import { isNode, LineCounter, parseDocument, type Document } from 'yaml';
import type { z } from 'zod';
import { messageOf, Refusal } from '@/domain/errors';

const MAX_FAULTS = 20;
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
const wording: z.core.$ZodErrorMap = (issue) => {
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

/** Where the value starts, or the nearest one around it. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  const node = document.getIn(path, true);
  if (isNode(node)) return node.range?.[0] ?? 0;
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}

function keyOf(path: PropertyKey[]): string {
  const parts = path.map((part) =>
    typeof part === 'number' ? `[${part}]` : `.${String(part).slice(0, 100)}`,
  );
  return path.length > 0 ? `"${parts.join('').replace(/^\./, '')}"` : 'The file';
}

/** Refuses with a line for each fault, which names the file, the line and the key. */
export function readYaml<Value>(file: string, text: string, schema: z.ZodType<Value>): Value {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error' });
  const at = (offset: number): string => `${file}, line ${lineCounter.linePos(offset).line}`;
  const [broken] = document.errors;
  if (broken) throw new Refusal(`${at(broken.pos[0])}: This is not valid YAML. ${broken.message}.`);

  let data: unknown;
  try {
    data = document.toJS();
  } catch (error) {
    throw new Refusal(`${file}: This is not valid YAML. ${messageOf(error)}.`);
  }
  const result = schema.safeParse(data, { error: wording });
  if (result.success) return result.data;
  const faults = result.error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({ path: [...issue.path, key], message: 'is not a known key' }))
      : issue,
  );
  const lines = faults
    .slice(0, MAX_FAULTS)
    .map(({ path, message }) => `${at(offsetOf(document, path))}: ${keyOf(path)} ${message}.`);
  throw new Refusal(lines.join('\n'));
}
