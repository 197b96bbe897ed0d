// Checks what people say of assets, tags, owners and locations.
import { Refusal } from '@/domain/errors';
import { PALETTE } from '@/domain/palette';
import { requireOverAllOwners, type Access } from '../../access';
import { limitedText } from '../../text-input';
import type { Attribute } from './tables';

const MAX_NOTE_LENGTH = 10_000;
export const MAX_ATTRIBUTES = 50;

/** `#rrggbb`, from a name that the portal offers, or three or six digits with or without the sign. */
export function checkedColour(typed: string): string {
  const named = Object.entries(PALETTE).find(([name]) => name.toLowerCase() === typed.trim().toLowerCase());
  if (named) return named[1];
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(typed.trim())?.[1]?.toLowerCase();
  if (!digits) throw new Refusal(`"${typed}" is not a colour such as blue or #1a73e8.`);
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

export function checkedNote(typed: string): string {
  return limitedText('A note', typed.replace(/\r\n?/g, '\n'), MAX_NOTE_LENGTH);
}

export function checkedAttributes(attributes: Attribute[]): Attribute[] {
  if (attributes.length > MAX_ATTRIBUTES)
    throw new Refusal(`An asset may have at most ${MAX_ATTRIBUTES} attributes.`);
  return attributes.map(({ name, value }) => ({
    name: limitedText("An attribute's name", name, 100),
    value: limitedText("An attribute's value", value, 2000),
  }));
}

export function checkedZone(typed: string): string {
  const zone = typed.trim().toLowerCase();
  if (!/^[\w.-]{1,50}$/.test(zone))
    throw new Refusal('A zone is one word of at most 50 letters, digits, dots and dashes.');
  return zone;
}

/** Owners, locations and tags are shared, so someone who sees only some owners' assets cannot change them. */
export function requireCurator(access: Access): void {
  requireOverAllOwners(access, 'WRITE');
}
