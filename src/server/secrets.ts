// Secrets that Glacis must use again, such as a webhook's, are stored under a key that is not in the database.
import { createCipheriv, createDecipheriv, createHash, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import type pg from 'pg';
import { messageOf, Refusal } from '@/domain/errors';
import { GUEST } from './access';
import type { ServerConfig } from './config';
import type { Context } from './context';
import type { Database } from './db/tables';
import { keyFileOf } from './storage';

declare module './db/tables' {
  interface Tables {
    /** One row, from when the first secret is stored. */
    secretKey: { fingerprint: string };
  }
}

const CIPHER = 'aes-256-gcm';
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

const fingerprintOf = (key: Buffer): string => createHash('sha256').update(key).digest('hex');

async function fitsDatabase(db: Database, key: Buffer): Promise<boolean> {
  const known = await db.selectFrom('secretKey').select('fingerprint').executeTakeFirst();
  return !known || known.fingerprint === fingerprintOf(key);
}

function parseKey(file: string, text: string): Buffer {
  if (!/^[\da-f]{64}$/i.test(text.trim()))
    throw new Refusal(`${file} must hold a key of 64 hexadecimal digits.`);
  return Buffer.from(text.trim(), 'hex');
}

/** Makes the key at first start. */
export async function readSecretKey(config: ServerConfig): Promise<Buffer> {
  const file = keyFileOf(config);
  const create = (): Promise<void> =>
    writeFile(file, `${randomBytes(KEY_BYTES).toString('hex')}\n`, { flag: 'wx', mode: 0o600, flush: true });
  const text = await create()
    .catch((error: NodeJS.ErrnoException) => (error.code === 'EEXIST' ? undefined : Promise.reject(error)))
    .then(() => readFile(file, 'utf8'))
    .catch((error: unknown) => {
      throw new Refusal(`Cannot use ${file} as the secret key file: ${messageOf(error)}`);
    });
  return parseKey(file, text);
}

/** For the operator's commands, which make no key. */
export async function requireFittingKey(pool: pg.Pool, file: string): Promise<void> {
  const text = await readFile(file, 'utf8').catch(() => {
    throw new Refusal(`Cannot read ${file}. Give the server's --secret-key-file.`);
  });
  const given = fingerprintOf(parseKey(file, text));
  const { rows } = await pool.query('select from secret_key where fingerprint <> $1', [given]);
  if (rows.length > 0) throw new Refusal(`The stored secrets need another key than ${file}.`);
}

/** Refuses any key but the one that the stored secrets need. */
export async function admitSecretKey(config: ServerConfig, db: Database, key: Buffer): Promise<void> {
  if (await fitsDatabase(db, key)) return;
  if (!config.replaceSecretKey) {
    throw new Refusal(
      `The secrets in this database need another key than ${keyFileOf(config)}. Name it with --secret-key-file. ` +
        'If it is lost, start once with --replace-secret-key, and enter each secret again.',
    );
  }
  await db.deleteFrom('secretKey').execute();
}

/** Only the same organisation can read it back. */
export async function encryptSecret({ db, platform, access }: Context, secret: string): Promise<string> {
  const key = platform.secretKey;
  await db
    .insertInto('secretKey')
    .values({ fingerprint: fingerprintOf(key) })
    .onConflict((clash) => clash.doNothing())
    .execute();
  if (!(await fitsDatabase(db, key)))
    throw new Refusal(
      'The servers of this installation have different secret keys. Their operator must give all the same --secret-key-file.',
    );
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(String(access.organisationId)));
  return Buffer.concat([nonce, cipher.update(secret, 'utf8'), cipher.final(), cipher.getAuthTag()]).toString(
    'base64',
  );
}

export function decryptSecret({ platform, access }: Context, encrypted: string): string {
  const bytes = Buffer.from(encrypted, 'base64');
  try {
    const cipher = createDecipheriv(CIPHER, platform.secretKey, bytes.subarray(0, NONCE_BYTES));
    cipher.setAAD(Buffer.from(String(access.organisationId))).setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([cipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), cipher.final()]).toString();
  } catch {
    throw new Refusal("The secret was stored under another key than this server's. Enter it again.");
  }
}

/** A signature that only this installation can make. Start the text with its purpose, so that it serves no other. */
export function signText({ platform }: Context, text: string): string {
  const key = Buffer.from(hkdfSync('sha256', platform.secretKey, '', 'signatures', KEY_BYTES));
  return createHmac('sha256', key).update(text).digest('base64url');
}

/** For a secret that belongs to no organisation, such as an account's or a payment provider's. */
export const forServerSecrets = (context: Context): Context => ({ ...context, access: GUEST });
