import { unicodeEscape } from '../smali/literals';

const ESCAPES: Record<string, string> = {
  '\b': '\\b',
  '\t': '\\t',
  '\n': '\\n',
  '\f': '\\f',
  '\r': '\\r',
  '\\': '\\\\',
};
/** Marks, separators and format characters could hide or reorder the text around them. */
const UNSAFE = /[^\p{L}\p{N}\p{P}\p{S} ]|\\/gu;

export function escaped(text: string): string {
  return text.replace(UNSAFE, (found) => ESCAPES[found] ?? found.split('').map(unicodeEscape).join(''));
}

export const stringLiteral = (text: string): string => `"${escaped(text).replaceAll('"', '\\"')}"`;

export function decimalLiteral(value: number, type: 'float' | 'double'): string {
  const [box, suffix] = type === 'float' ? ['Float', 'f'] : ['Double', ''];
  if (Number.isNaN(value)) return `${box}.NaN`;
  if (!Number.isFinite(value)) return `${box}.${value > 0 ? 'POSITIVE' : 'NEGATIVE'}_INFINITY`;
  if (Object.is(value, -0)) return `-0.0${suffix}`;
  let precision = type === 'float' ? 1 : 17;
  while (precision < 9 && Math.fround(Number(value.toPrecision(precision))) !== value) precision++;
  const digits = String(Number(value.toPrecision(precision)));
  return (/[.e]/.test(digits) ? digits : `${digits}.0`) + suffix;
}

function floatLiteral(bits: bigint): string {
  const value = new Float32Array(Int32Array.of(Number(bits)).buffer)[0] ?? 0;
  return Number.isNaN(value) && bits !== 0x7fc00000n
    ? `Float.intBitsToFloat(${bits})`
    : decimalLiteral(value, 'float');
}

function doubleLiteral(bits: bigint): string {
  const value = new Float64Array(BigInt64Array.of(bits).buffer)[0] ?? 0;
  return Number.isNaN(value) && bits !== 0x7ff8n << 48n
    ? `Double.longBitsToDouble(${bits}L)`
    : decimalLiteral(value, 'double');
}

/** Resource ids, colours and masks are known by their hexadecimal form. */
function integer(value: bigint, width: number): string {
  const isRound = value % 1000n === 0n;
  if (isRound || (value < 0x1000000n && value >= -0xffffn)) return String(value);
  return `0x${BigInt.asUintN(width, value).toString(16)}`;
}

/** A register's bits as a literal of the type. That of a byte or a short is an int. */
export function numberLiteral(bits: bigint, type: string): string {
  // prettier-ignore
  switch (type) {
    case 'boolean': return String(bits !== 0n);
    case 'char': return bits === 39n ? "'\\''" : `'${escaped(String.fromCharCode(Number(bits)))}'`;
    case 'byte': case 'short': case 'int': return integer(bits, 32);
    case 'long': return `${integer(bits, 64)}L`;
    case 'float': return floatLiteral(bits);
    case 'double': return doubleLiteral(bits);
    default: return 'null';
  }
}
