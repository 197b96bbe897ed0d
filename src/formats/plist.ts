import { parse } from 'plist';

const MAX_VALUES = 2_000_000;
const MAX_CHARACTERS = 64 * 1024 ** 2;
const MAX_DEPTH = 128;

export type Plain = string | number | boolean | null | Plain[] | { [key: string]: Plain };

/** A binary list can refer to one value many times, so a tiny file can describe a huge tree. */
function toPlain(root: unknown): Plain {
  let values = 0;
  let characters = 0;
  const counted = (text: string): string => {
    characters += text.length;
    if (characters > MAX_CHARACTERS) throw new Error(`it holds more than ${MAX_CHARACTERS} characters`);
    return text;
  };
  const convert = (value: unknown, depth: number): Plain => {
    if (++values > MAX_VALUES) throw new Error(`it holds more than ${MAX_VALUES} values`);
    if (depth > MAX_DEPTH) throw new Error(`it nests more than ${MAX_DEPTH} levels deep`);
    if (typeof value === 'string') return counted(value);
    if (typeof value === 'number' || typeof value === 'boolean') return value;
    if (value instanceof Date) return value.toJSON();
    if (value instanceof Uint8Array) return counted(Buffer.from(value).toString('base64'));
    if (Array.isArray(value)) return value.map((item) => convert(item, depth + 1));
    if (typeof value !== 'object' || value === null) return null;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [counted(key), convert(item, depth + 1)]),
    );
  };
  return convert(root, 0);
}

/** Reads a binary, XML or OpenStep property list as JSON values: dates in ISO 8601, and data in Base64. */
export function readPlist(bytes: Buffer): Plain {
  const binary = bytes.toString('latin1', 0, 6) === 'bplist';
  return toPlain(parse(binary ? bytes : new TextDecoder().decode(bytes)));
}
