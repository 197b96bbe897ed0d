const KEYWORDS = new Set(
  `_ abstract assert boolean break byte case catch char class const continue default do double else enum extends false
  final finally float for goto if implements import instanceof int interface long native new null package private
  protected public return short static strictfp super switch synchronized this throw throws transient true try void
  volatile while`.split(/\s+/),
);
const PLAIN = /^[A-Za-z_$][\w$]*$/;

export const isKeyword = (name: string): boolean => KEYWORDS.has(name);

/** DEX allows names that Java does not. Other characters than letters and digits are shown by their code. */
export function identifier(name: string): string {
  if (PLAIN.test(name)) return KEYWORDS.has(name) ? `${name}_` : name;
  const legal = name.replace(/[^\p{L}\p{Nd}_$]/gu, (character) =>
    character === '-' ? '_' : `_u${character.codePointAt(0)?.toString(16)}_`,
  );
  return /^[\p{L}_$]./u.test(legal) || /^\p{L}$/u.test(legal) ? legal : `_${legal}_`;
}

export const packageOf = (name: string): string => name.slice(0, Math.max(name.lastIndexOf('.'), 0));
export const qualified = (name: string): string => name.split('.').map(identifier).join('.');
