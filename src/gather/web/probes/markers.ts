import { randomBytes } from 'node:crypto';

/** Nobody can own a name under .invalid (RFC 6761). */
export const NOWHERE = 'glacis-probe.invalid';

/**
 * Every marker starts with it. Where a query expects a number it is an unknown column, so the query fails before
 * it touches a row.
 */
export const LEAD = 'glacis';
const MARKER = /glacis[\da-f]{8}/;

/** A word that no site holds, and that no encoding changes. */
export function newMarker(): string {
  return LEAD + randomBytes(4).toString('hex');
}

export function holdsMarker(text: string): boolean {
  return MARKER.test(text);
}
