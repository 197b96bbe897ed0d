import { randomInt } from 'node:crypto';

/** Nobody can own a name under .invalid (RFC 6761). */
export const NOWHERE = 'glacis-probe.invalid';

/**
 * A word that no site holds, and that no encoding changes. It starts with a letter, so where a query expects a
 * number it is an unknown column, and the query fails before it touches a row.
 */
export function newMarker(): string {
  return `glx${randomInt(36 ** 6, 36 ** 7).toString(36)}`;
}
