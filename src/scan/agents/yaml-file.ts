import { isNode, LineCounter, parseDocument, type Document } from 'yaml';
import type { z } from 'zod';
import { messageOf, Refusal } from '@/domain/errors';
import { faultsOf, WORDING } from './faults';

const MAX_FAULTS = 20;

/** Where the value starts, or the nearest one around it. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  const node = document.getIn(path, true);
  if (isNode(node)) return node.range?.[0] ?? 0;
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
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
  const result = schema.safeParse(data, { error: WORDING });
  if (result.success) return result.data;
  const lines = faultsOf(result.error)
    .slice(0, MAX_FAULTS)
    .map(({ path, key = 'The file', message }) => `${at(offsetOf(document, path))}: ${key} ${message}.`);
  throw new Refusal(lines.join('\n'));
}
