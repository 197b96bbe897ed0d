// Numbers, strings and names as smali spells them.

const ESCAPES: Record<string, string> = {
  '\n': '\\n',
  '\r': '\\r',
  '\t': '\\t',
  '"': '\\"',
  "'": "\\'",
  '\\': '\\\\',
};
const PLAIN_TEXT = /^[ !#-&(-[\]-~]*$/;
/** What could end a line, hide text or turn it round. No name that Android accepts has any of the ASCII ones. */
const UNSAFE_IN_NAME = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u200e\u200f\u202a-\u202e\u2066-\u2069"#\\`]/gu;
const PLAIN_NAME = /^[\w$/;[<>-]*$/;
const INT_RANGE = 2 ** 31;
/** A constant is shown as a fraction too if that takes no more digits than this. */
const FRACTION_DIGITS = { float: 5, double: 10 };
const SMALLEST_FRACTION_BITS = 0x30000000;
const scratch = new DataView(new ArrayBuffer(8));

export const unicodeEscape = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** By code, for the characters that binary data in strings is mostly made of. */
const LOW_SPELLINGS = Array.from({ length: 256 }, (_, code) => {
  const character = String.fromCharCode(code);
  return ESCAPES[character] ?? (PLAIN_TEXT.test(character) ? character : unicodeEscape(character));
});

export function escaped(text: string): string {
  if (PLAIN_TEXT.test(text)) return text;
  const parts = [];
  for (let index = 0; index < text.length; index++)
    parts.push(LOW_SPELLINGS[text.charCodeAt(index)] ?? unicodeEscape(text.charAt(index)));
  return parts.join('');
}

export const quoted = (text: string): string => `"${escaped(text)}"`;

/** A member's name, or a type's descriptor. A name with a space, which DEX 040 allows, goes in backticks. */
export function nameText(name: string): string {
  if (PLAIN_NAME.test(name)) return name;
  const safe = name.replace(UNSAFE_IN_NAME, unicodeEscape);
  const [, start = '', path = safe, end = ''] = /^(\[*L)(.*)(;)$/.exec(safe) ?? [];
  const parts = path.split('/').map((part) => (/\p{Zs}/u.test(part) ? `\`${part}\`` : part));
  return start + parts.join('/') + end;
}

export const hex = (value: number | bigint): string =>
  value < 0 ? `-0x${(-value).toString(16)}` : `0x${value.toString(16)}`;

/** With an `L` where it takes over 32 bits. */
export const integerText = (value: number | bigint): string =>
  value < -INT_RANGE || value >= INT_RANGE ? `${hex(value)}L` : hex(value);

/** As Java prints it, with the fewest digits that give the same number back. */
export function fractionText(value: number, kind: 'float' | 'double'): string {
  const suffix = kind === 'float' ? 'f' : '';
  if (!Number.isFinite(value)) return value + suffix;
  if (value === 0) return (Object.is(value, -0) ? '-0.0' : '0.0') + suffix;
  let shortest = value;
  for (let digits = 1; kind === 'float' && digits <= 9; digits++)
    if (Math.fround((shortest = Number(value.toPrecision(digits)))) === value) break;
  const isPlain = Math.abs(shortest) >= 1e-3 && Math.abs(shortest) < 1e7;
  if (isPlain) return `${shortest}${Number.isInteger(shortest) ? '.0' : ''}${suffix}`;
  const text = shortest.toExponential();
  return (text.includes('.') ? text : value.toExponential(1)).replace(/e\+?/, 'E') + suffix;
}

/** Code does not say whether a constant is a fraction. One that would be a short, everyday one gets a comment. */
export function fractionComment(bits: number | bigint): string {
  if (Math.abs(Number(bits)) < SMALLEST_FRACTION_BITS) return '';
  const kind = typeof bits === 'number' ? 'float' : 'double';
  if (typeof bits === 'number') scratch.setInt32(0, bits);
  else scratch.setBigInt64(0, bits);
  const value = kind === 'float' ? scratch.getFloat32(0) : scratch.getFloat64(0);
  if (!(Math.abs(value) >= 1e-6 && Math.abs(value) <= 1e9)) return '';
  const rounded = Number(value.toPrecision(FRACTION_DIGITS[kind]));
  return (kind === 'float' ? Math.fround(rounded) : rounded) === value
    ? `    # ${fractionText(value, kind)}`
    : '';
}
