import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import { Refusal } from '@/domain/errors';

const PASSWORD_LENGTH = { min: 8, max: 256 };

/** The `passwordHash` of an account that single sign-on made. No password matches it. */
export const NO_PASSWORD = '';

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

/** Secrets are random and long, so a fast hash is enough to store them. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** Takes as long wherever the two differ. */
export const isSameSecret = (a: string, b: string): boolean =>
  timingSafeEqual(Buffer.from(hashSecret(a)), Buffer.from(hashSecret(b)));

export function canonicalEmail(typed: string): string {
  return typed.trim().toLowerCase();
}

export function parseEmail(typed: string): string {
  const email = canonicalEmail(typed);
  if (!z.email({ pattern: z.regexes.unicodeEmail }).max(254).safeParse(email).success) {
    throw new Refusal('Enter an e-mail address, such as name@example.com.');
  }
  return email;
}

export function checkPassword(password: string): void {
  if (password.length < PASSWORD_LENGTH.min || password.length > PASSWORD_LENGTH.max) {
    throw new Refusal(`A password needs from ${PASSWORD_LENGTH.min} to ${PASSWORD_LENGTH.max} characters.`);
  }
}

/** A key for a program. Its prefix is shown in lists, and its hash is stored. */
export function newKey(kind: 'glk' | 'gls'): { key: string; prefix: string; hash: string } {
  const prefix = `${kind}_${randomBytes(5).toString('hex')}`;
  const key = `${prefix}_${newSecret()}`;
  return { key, prefix, hash: hashSecret(key) };
}
