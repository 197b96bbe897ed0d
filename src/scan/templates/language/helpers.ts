// The helper functions of https://docs.projectdiscovery.io/templates/reference/helper-functions that run.
import { createHash, createHmac, randomInt } from 'node:crypto';
import { deflateSync, gunzipSync, gzipSync, inflateSync } from 'node:zlib';
import { Parser } from 'htmlparser2';
import { TEMPLATE_LIMITS } from '../limits';
import { formatTime, parseTime } from './dates';
import { murmur3 } from './murmur';
import { matchesOf, testRegex } from './regex';
import {
  areEqual,
  asCharacters,
  bufferOf,
  fromBytes,
  fromHex,
  joined,
  NoValue,
  numberOf,
  requireRoom,
  textOf,
  toBytes,
  toLower,
  type Value,
} from './values';
import { meetsConstraints } from './versions';

export interface HelperContext {
  /** Throws once the template has computed for too long. */
  checkTime(): void;
  /** Told before chance or the clock is consulted. It may throw `NoValue`. */
  vary(): void;
}

export interface Helper {
  /** The least and the most arguments. */
  takes: [number, number];
  run(values: Value[], context: HelperContext): Value;
}

export const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const DIGITS = '0123456789';
const MAX_RANDOM_LENGTH = TEMPLATE_LIMITS.sentBytes;
const HASHES = ['md5', 'sha1', 'sha256', 'sha512'];
const HTML: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&#34;', "'": '&#39;' };
const MANY = Infinity;

/** A helper that reads each argument as text. */
function ofText(least: number, most: number, run: (...texts: string[]) => Value): Helper {
  return { takes: [least, most], run: (values) => run(...values.map(textOf)) };
}

function varying(least: number, most: number, run: (...texts: string[]) => Value): Helper {
  return {
    takes: [least, most],
    run(values, context) {
      context.vary();
      return run(...values.map(textOf));
    },
  };
}

/** For library calls that throw on input which they cannot read. */
function reading<Result>(what: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof RangeError && 'code' in error && error.code === 'ERR_BUFFER_TOO_LARGE')
      requireRoom(Infinity);
    throw new NoValue(`a value is not ${what}`);
  }
}

function countOf(value: string): number {
  const count = numberOf(value);
  if (!Number.isSafeInteger(count) || count < 0) throw new NoValue('a value is not a count');
  return count;
}

export function randomText(length: number, characters: string, unwanted = ''): string {
  const pool = [...characters].filter((one) => !unwanted.includes(one));
  if (pool.length === 0 || length > MAX_RANDOM_LENGTH) throw new NoValue('no such random text can be made');
  return Array.from({ length }, () => pool[randomInt(pool.length)]).join('');
}

function randomBetween(least = '0', most = '2147483647'): number {
  const [from, to] = [countOf(least), countOf(most)];
  return from === to ? from : reading('a range', () => randomInt(from, to));
}

function trim(text: string, cutset: string, left: boolean, right: boolean): string {
  const cut = new Set(cutset);
  let [start, end] = [0, text.length];
  while (left && start < end && cut.has(text.charAt(start))) start++;
  while (right && end > start && cut.has(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

function fromRadix(radix: number, written: RegExp): Helper {
  return ofText(1, 1, (text) => {
    const digits = written.exec(text)?.[1];
    if (!digits) throw new NoValue(`a value is not a number of base ${radix}`);
    return parseInt(digits, radix);
  });
}

function unpacking(unpack: typeof gunzipSync): Helper {
  const options = { maxOutputLength: TEMPLATE_LIMITS.valueBytes };
  return ofText(1, 1, (text) =>
    reading('compressed', () => unpack(bufferOf(text), options).toString('latin1')),
  );
}

function decodeBase64(text: string): string {
  const compact = text.replace(/[\r\n]/g, '');
  if (/[^\w+/=-]/.test(compact)) throw new NoValue('a value is not Base64');
  return Buffer.from(compact, 'base64').toString('latin1');
}

function unescapeHtml(html: string): string {
  let text = '';
  new Parser({ ontext: (piece) => (text += piece) }).end(html.replaceAll('<', '&lt;'));
  return text;
}

function replaceRegex(values: Value[], context: HelperContext): string {
  const [source = '', pattern = '', replacement = ''] = values.map(textOf);
  let [result, done] = ['', 0];
  for (const { start, end, group } of matchesOf(pattern, source)) {
    context.checkTime();
    result += source.slice(done, start);
    let size = result.length;
    result += replacement.replace(/\$(?:\$|(\w+)|\{(\w+)\})/g, (_, bare?: string, braced?: string) => {
      const name = bare ?? braced;
      const value = name === undefined ? '$' : (group(/^\d+$/.test(name) ? Number(name) : name) ?? '');
      requireRoom((size += value.length));
      return value;
    });
    requireRoom(result.length);
    done = end;
  }
  return result + source.slice(done);
}

/** Keys are sorted, as in the format's own examples. */
function rewriteJson(bytes: string, indent?: number): string {
  const sorted = (_: string, value: unknown): unknown =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return toBytes(reading('JSON', () => JSON.stringify(JSON.parse(fromBytes(bytes)), sorted, indent)));
}

function regexOver(every: boolean): Helper {
  return {
    takes: [2, MANY],
    run([pattern = '', ...inputs], context) {
      const matches = (input: Value): boolean => (
        context.checkTime(),
        testRegex(textOf(pattern), textOf(input))
      );
      return every ? inputs.every(matches) : inputs.some(matches);
    },
  };
}

const base64 = (text: string): string => bufferOf(text).toString('base64');
const linesOf = (text: string): string[] => text.split(/\r?\n/);
const startsWithAny = (text: string, starts: string[]): boolean => starts.some((one) => text.startsWith(one));
const endsWithAny = (text: string, ends: string[]): boolean => ends.some((one) => text.endsWith(one));
const now = (): number => Math.floor(Date.now() / 1000);

export const HELPER_TABLE: Record<string, Helper> = {
  base64: ofText(1, 1, base64),
  base64_decode: ofText(1, 1, decodeBase64),
  base64_py: ofText(1, 1, (text) => base64(text).replace(/.{1,76}/g, '$&\n')),
  bin_to_dec: fromRadix(2, /^(?:0b)?([01]{1,53})$/i),
  compare_versions: ofText(2, MANY, (version, ...constraints) => meetsConstraints(version, constraints)),
  concat: ofText(1, MANY, (...texts) => joined(texts)),
  contains: ofText(2, 2, (text, part) => text.includes(part)),
  contains_all: ofText(2, MANY, (text, ...parts) => parts.every((part) => text.includes(part))),
  contains_any: ofText(2, MANY, (text, ...parts) => parts.some((part) => text.includes(part))),
  date_time: {
    takes: [1, 2],
    run([layout = '', time], context) {
      if (time === undefined) context.vary();
      return formatTime(textOf(layout), time === undefined ? now() : numberOf(time));
    },
  },
  dec_to_hex: ofText(1, 1, (number) => Math.trunc(numberOf(number)).toString(16)),
  ends_with: ofText(2, MANY, (text, ...ends) => endsWithAny(text, ends)),
  equals_any: {
    takes: [2, MANY],
    run: ([value = '', ...others]) => others.some((one) => areEqual(value, one)),
  },
  gzip: ofText(1, 1, (text) => gzipSync(bufferOf(text)).toString('latin1')),
  gzip_decode: unpacking(gunzipSync),
  hex_decode: ofText(1, 1, fromHex),
  hex_encode: ofText(1, 1, (text) => bufferOf(text).toString('hex')),
  hex_to_dec: fromRadix(16, /^(?:0x)?([\da-f]{1,16})$/i),
  hmac: ofText(3, 3, (algorithm, data, secret) => {
    const hash = algorithm.toLowerCase().replace('-', '');
    if (!HASHES.includes(hash)) throw new NoValue('a value names no hash');
    return createHmac(hash, bufferOf(secret)).update(bufferOf(data)).digest('hex');
  }),
  html_escape: ofText(1, 1, (text) => text.replace(/[&<>"']/g, (one) => HTML[one] ?? one)),
  html_unescape: ofText(1, 1, (text) => asCharacters(text, unescapeHtml)),
  join: {
    takes: [2, MANY],
    run: ([separator = '', ...items]) => joined(items.flat().map(textOf), textOf(separator)),
  },
  json_minify: ofText(1, 1, (json) => rewriteJson(json)),
  json_prettify: ofText(1, 1, (json) => rewriteJson(json, 4)),
  len: { takes: [1, 1], run: ([value = '']) => (Array.isArray(value) ? value : textOf(value)).length },
  line_ends_with: ofText(2, MANY, (text, ...ends) => linesOf(text).some((line) => endsWithAny(line, ends))),
  line_starts_with: ofText(2, MANY, (text, ...starts) =>
    linesOf(text).some((line) => startsWithAny(line, starts)),
  ),
  ...Object.fromEntries(
    HASHES.map((hash) => [
      hash,
      ofText(1, 1, (text) => createHash(hash).update(bufferOf(text)).digest('hex')),
    ]),
  ),
  mmh3: ofText(1, 1, (text) => String(murmur3(bufferOf(text)))),
  oct_to_dec: fromRadix(8, /^(?:0o)?([0-7]{1,17})$/i),
  rand_base: varying(1, 2, (length, characters) =>
    randomText(countOf(length), characters || LETTERS + DIGITS),
  ),
  rand_char: varying(0, 1, (characters) => randomText(1, characters || LETTERS + DIGITS)),
  rand_int: varying(0, 2, randomBetween),
  rand_text_alpha: varying(1, 2, (length, unwanted) => randomText(countOf(length), LETTERS, unwanted)),
  rand_text_alphanumeric: varying(1, 2, (length, unwanted) =>
    randomText(countOf(length), LETTERS + DIGITS, unwanted),
  ),
  rand_text_numeric: varying(1, 2, (length, unwanted) => randomText(countOf(length), DIGITS, unwanted)),
  regex: ofText(2, 2, testRegex),
  regex_all: regexOver(true),
  regex_any: regexOver(false),
  remove_bad_chars: ofText(2, 2, (text, cutset) => {
    const cut = new Set(fromBytes(cutset));
    return asCharacters(text, (characters) => characters.replace(/./gsu, (one) => (cut.has(one) ? '' : one)));
  }),
  repeat: ofText(
    2,
    2,
    (text, count) => (requireRoom(text.length * countOf(count)), text.repeat(countOf(count))),
  ),
  replace: ofText(3, 3, (text, old, fresh) => joined(text.split(old), fresh)),
  replace_regex: { takes: [3, 3], run: replaceRegex },
  reverse: ofText(1, 1, (text) => toBytes([...fromBytes(text)].reverse().join(''))),
  starts_with: ofText(2, MANY, (text, ...starts) => startsWithAny(text, starts)),
  to_lower: ofText(1, 1, toLower),
  to_number: ofText(1, 1, numberOf),
  to_string: ofText(1, 1, (text) => text),
  to_unix_time: ofText(1, 1, parseTime),
  to_upper: ofText(1, 1, (text) => asCharacters(text, (characters) => characters.toUpperCase())),
  trim: ofText(2, 2, (text, cutset) => trim(text, cutset, true, true)),
  trim_left: ofText(2, 2, (text, cutset) => trim(text, cutset, true, false)),
  trim_prefix: ofText(2, 2, (text, start) => (text.startsWith(start) ? text.slice(start.length) : text)),
  trim_right: ofText(2, 2, (text, cutset) => trim(text, cutset, false, true)),
  trim_space: ofText(1, 1, (text) => trim(text, ' \t\n\v\f\r', true, true)),
  trim_suffix: ofText(2, 2, (text, end) =>
    text.endsWith(end) ? text.slice(0, text.length - end.length) : text,
  ),
  unix_time: varying(0, 1, (seconds = '0') => now() + numberOf(seconds)),
  url_decode: ofText(1, 1, (text) => text.replace(/\+|%([\da-f]{2})/gi, (_, hex = '20') => fromHex(hex))),
  url_encode: ofText(1, 1, (text) =>
    text.replace(/[^\w.~-]/g, (one) => `%${bufferOf(one).toString('hex').toUpperCase()}`),
  ),
  zlib: ofText(1, 1, (text) => deflateSync(bufferOf(text)).toString('latin1')),
  zlib_decode: unpacking(inflateSync),
};

/** The format also spells each name without its underscores, as `tolower`. */
export const helperName = (written: string): string => written.replaceAll('_', '');

export const HELPERS = new Map(
  Object.entries(HELPER_TABLE).map(([name, helper]) => [helperName(name), helper]),
);
