import type { HttpHeader } from '@/domain/evidence';

/** A cookie's value is never kept. */
export interface Cookie {
  name: string;
  secure: boolean;
  httpOnly: boolean;
  sameSite?: 'strict' | 'lax' | 'none';
}

const SAME_SITE = ['strict', 'lax', 'none'] as const;

function splitPair(text: string): [string, string] {
  const [name = '', ...value] = text.split('=');
  return [name.trim(), value.join('=').trim()];
}

/** Follows RFC 6265, section 5.2. A header that only deletes a cookie gives nothing. `now` is in milliseconds. */
export function parseSetCookie(header: string, now: number): Cookie | undefined {
  const [pair = '', ...rest] = header.split(';');
  const [name] = splitPair(pair);
  if (!name || !pair.includes('=')) return undefined;
  const attributes = new Map(rest.map((attribute) => splitPair(attribute.toLowerCase())));
  const maxAge = attributes.get('max-age') ?? '';
  const deleted = /^-?\d+$/.test(maxAge)
    ? Number(maxAge) <= 0
    : Date.parse(attributes.get('expires') ?? '') <= now;
  if (deleted) return undefined;
  const sameSite = SAME_SITE.find((mode) => mode === attributes.get('samesite'));
  return {
    name,
    secure: attributes.has('secure'),
    httpOnly: attributes.has('httponly'),
    ...(sameSite && { sameSite }),
  };
}

export function cookiesSetBy(headers: readonly HttpHeader[], now: number): Cookie[] {
  return headers
    .filter(({ name }) => name.toLowerCase() === 'set-cookie')
    .flatMap(({ value }) => value.split('\n'))
    .flatMap((line) => parseSetCookie(line, now) ?? []);
}
