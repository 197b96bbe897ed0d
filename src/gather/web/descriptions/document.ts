import { readFile, stat } from 'node:fs/promises';
import { parse as parseYaml } from 'yaml';
import { messageOf, Refusal } from '@/domain/errors';
import { decodeText } from '@/formats/text';

const MIB = 2 ** 20;
const MAX_BYTES = 50 * MIB;
/** YAML and GraphQL's schema language take far more time and memory for each byte than JSON. */
const MAX_TEXT_BYTES = 2 * MIB;
const MAX_VALUES = 3_000_000;
const MAX_DEPTH = 200;

const OPENAPI_KEY = /^[ \t]{0,8}["']?(openapi|swagger)["']?[ \t]*:[ \t]*["']?\d/m;
const GRAPHQL_DEFINITION = /^[ \t]*(extend[ \t]+)?(schema\s*[{@]|type[ \t]+\w+\s*([{@]|implements\b))/m;

/** JSON or YAML as a value, or the text of a GraphQL schema. */
export type ApiDocument = { value: unknown } | { sdl: string };

/** A YAML alias can hold itself, or repeat a part many times over, so values are counted as a reader meets them. */
function checkExtent(root: unknown): void {
  let count = 0;
  const visit = (value: unknown, depth: number): void => {
    if (++count > MAX_VALUES)
      throw new Refusal(`it holds more than ${MAX_VALUES.toLocaleString('en')} values.`);
    if (depth > MAX_DEPTH) throw new Refusal(`it nests more than ${MAX_DEPTH} levels deep.`);
    if (typeof value === 'object' && value) for (const part of Object.values(value)) visit(part, depth + 1);
  };
  visit(root, 0);
}

function parsed(format: string, parse: () => unknown): ApiDocument {
  let value: unknown;
  try {
    value = parse();
  } catch (error) {
    // The parsers go on to quote the text, which may hold a token.
    const cause = messageOf(error).replace(/(:\n|, (\.\.\.)?")[^]*/, '');
    throw new Refusal(`it is cut short or is not valid ${format} (${cause}).`);
  }
  checkExtent(value);
  return { value };
}

export async function loadDocument(path: string): Promise<ApiDocument> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new Refusal('there is no such file.');
  if (found.size > MAX_BYTES) throw new Refusal(`it is larger than ${MAX_BYTES / MIB} MiB.`);
  const bytes = await readFile(path);
  const text = decodeText(bytes).replace(/\r\n?/g, '\n');
  if (text.slice(0, 4).includes('\0'))
    throw new Refusal('it is not UTF-8 text. If it is UTF-16, save it as UTF-8.');
  if (!text.trim()) throw new Refusal('it is empty.');
  if (/^\s*[{[]/.test(text)) return parsed('JSON', () => JSON.parse(text));
  const isYaml = OPENAPI_KEY.test(text);
  if (!isYaml && !GRAPHQL_DEFINITION.test(text)) return { value: undefined };
  if (bytes.length > MAX_TEXT_BYTES)
    throw new Refusal(`only JSON may be larger than ${MAX_TEXT_BYTES / MIB} MiB. Export it as JSON.`);
  if (!isYaml) return { sdl: text };
  return parsed('YAML', () =>
    parseYaml(text, { merge: true, uniqueKeys: false, logLevel: 'error', maxAliasCount: 10_000 }),
  );
}
