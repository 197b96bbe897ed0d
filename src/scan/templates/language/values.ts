// The format's strings are bytes. Here they are Latin-1 text, one character each, so `len`, hashes and binary
// matchers agree with it.
import { isUtf8 } from 'node:buffer';
import { Refusal } from '@/domain/errors';
import { TEMPLATE_LIMITS } from '../limits';
import { rememberingLast } from './remember';

/** Shorter texts are the words that are looked for in a page. */
const PAGE_LENGTH = 256;

export type Value = string | number | boolean | Value[];

/** An expression has no value here: a name is not set, or a helper got what it cannot read. */
export class NoValue {
  constructor(readonly why: string) {}
}

export const isAscii = (text: string): boolean => !/[\u0080-\uffff]/.test(text);
export const bufferOf = (bytes: string): Buffer => Buffer.from(bytes, 'latin1');
export const toBytes = (text: string): string =>
  isAscii(text) ? text : Buffer.from(text).toString('latin1');
export const fromBytes = (bytes: string): string => (isAscii(bytes) ? bytes : bufferOf(bytes).toString());

export function textOf(value: Value): string {
  return Array.isArray(value) ? `[${value.map(textOf).join(' ')}]` : String(value);
}

export function numberOf(value: Value): number {
  if (typeof value === 'number') return value;
  if (typeof value === 'string' && /^[+-]?\d{1,300}(\.\d{1,300})?$/.test(value)) return Number(value);
  throw new NoValue('a value is not a number');
}

export function requireRoom(length: number): void {
  if (length > TEMPLATE_LIMITS.valueBytes)
    throw new Refusal(`An expression makes a value of over ${TEMPLATE_LIMITS.valueBytes / 1024 ** 2} MB.`);
}

export function joined(parts: string[], separator = ''): string {
  requireRoom(parts.reduce((sum, { length }) => sum + length + separator.length, 0));
  return parts.join(separator);
}

/** Applies `change` to the characters where the bytes are UTF-8, and otherwise to each run of ASCII. */
export function asCharacters(bytes: string, change: (text: string) => string): string {
  if (isAscii(bytes)) return toBytes(change(bytes));
  const buffer = bufferOf(bytes);
  if (isUtf8(buffer)) return toBytes(change(buffer.toString()));
  return bytes.replace(/[^\u0080-\u00ff]+/g, (run) => toBytes(change(run)));
}

const lower = (bytes: string): string => asCharacters(bytes, (text) => text.toLowerCase());
const lowerPage = rememberingLast(lower);
export const toLower = (bytes: string): string => (bytes.length > PAGE_LENGTH ? lowerPage : lower)(bytes);

export function fromHex(hex: string): string {
  if (hex.length % 2 !== 0 || /[^\da-f]/i.test(hex)) throw new NoValue('a value is not hexadecimal');
  return Buffer.from(hex, 'hex').toString('latin1');
}

/** A number equals the text that spells it, since variables are text. */
export function areEqual(left: Value, right: Value): boolean {
  return textOf(left) === textOf(right);
}

/** Undefined where `work` has no value. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof NoValue) return undefined;
    throw error;
  }
}
