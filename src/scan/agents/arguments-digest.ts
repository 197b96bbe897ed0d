import { scrypt } from 'node:crypto';
import { promisify } from 'node:util';
import type { ArgumentValues } from '@/domain/agent';

const DIGEST_BYTES = 6;

/**
 * Tells one set of an agent's argument values from another, whatever their order. A value may be a password, and the
 * digest is stored and appears in reports, so it is slow to work out.
 */
export async function digestOfArguments(key: string, values: ArgumentValues): Promise<string | undefined> {
  const names = Object.keys(values).sort();
  if (names.length === 0) return undefined;
  const text = JSON.stringify(names.map((name) => [name, String(values[name])]));
  const digest = await promisify<string, string, number, Buffer>(scrypt)(text, `agent ${key}`, DIGEST_BYTES);
  return digest.toString('hex');
}
