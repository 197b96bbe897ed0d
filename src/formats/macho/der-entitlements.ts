// Apple's DER form of a property list: a version and a dictionary, whose entries are pairs of key and value.
import type { Plain } from '../plist';
import { rangeOf } from './bounds';

const TAG = {
  boolean: 0x01,
  integer: 0x02,
  text: 0x0c,
  list: 0x30,
  set: 0x31,
  whole: 0x70,
  dictionary: 0xb0,
};
const MAX_BYTES = 1024 ** 2;
const MAX_DEPTH = 32;

function readValues(bytes: Buffer, depth: number): Plain[] {
  if (depth > MAX_DEPTH) throw new Error('its entitlements nest too deeply');
  const values: Plain[] = [];
  for (let at = 0; at < bytes.length;) {
    const first = bytes.readUInt8(at + 1);
    const extra = first < 0x80 ? 0 : first - 0x80;
    const length = first < 0x80 ? first : bytes.readUIntBE(at + 2, extra);
    values.push(
      toValue(bytes.readUInt8(at), rangeOf(bytes, at + 2 + extra, length, 'list of entitlements'), depth),
    );
    at += 2 + extra + length;
  }
  return values;
}

function toValue(tag: number, content: Buffer, depth: number): Plain {
  if (tag === TAG.boolean) return content.readUInt8(0) !== 0;
  if (tag === TAG.integer) return content.reduce((sum, byte) => sum * 256 + byte, 0);
  if (tag === TAG.text) return content.toString('utf8');
  if (tag === TAG.list) return readValues(content, depth + 1);
  if (tag === TAG.whole) return readValues(content, depth + 1)[1] ?? null;
  if (tag !== TAG.dictionary && tag !== TAG.set) return null;
  return Object.fromEntries(
    readValues(content, depth + 1).flatMap((pair) =>
      Array.isArray(pair) && typeof pair[0] === 'string' ? [[pair[0], pair[1] ?? null]] : [],
    ),
  );
}

export function readDerEntitlements(bytes: Buffer): Record<string, Plain> {
  if (bytes.length > MAX_BYTES) throw new Error('its entitlements are larger than the limit of 1 MB');
  const [value] = readValues(bytes, 0);
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new Error('its entitlements are not a dictionary');
  return value;
}
