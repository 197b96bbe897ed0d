import type { CacheProvider } from '@node-saml/node-saml';
import type { SelectQueryBuilder } from 'kysely';
import { DAY_MS } from '@/domain/time-zone';
import type { Context } from '../../context';
import { json } from '../../db/json';
import type { Tables } from '../../db/tables';
import type { Schedule } from '../../queue/definition';
import { hashSecret } from '../accounts/credentials';
import type { Claims } from './tables';

export const REQUEST_LIFE_MS = 15 * 60_000;
const CODE_LIFE_MS = 2 * 60_000;
/** The database stores no year past 9999, and a request is forgotten long before this. */
const MAX_ASSERTION_LIFE_MS = 30 * DAY_MS;

const inMs = (ms: number): Date => new Date(Date.now() + ms);

export async function insertRequest(
  { db, access }: Context,
  id: string,
  verifierHash: string,
): Promise<void> {
  await db
    .insertInto('samlRequest')
    .values({ id, organisationId: access.organisationId, verifierHash, expiryTime: inMs(REQUEST_LIFE_MS) })
    .execute();
}

/** The library's memory of requests and assertions, kept in the database so that any server can take the answer. */
export function ledgerOf({ db, access: { organisationId } }: Context): CacheProvider {
  const open = (id: string | null): SelectQueryBuilder<Tables, 'samlRequest', object> =>
    db
      .selectFrom('samlRequest')
      .where('organisationId', '=', organisationId)
      .where('id', '=', id)
      .where('answered', '=', false)
      .where('expiryTime', '>', new Date());

  async function consume(id: string | null): Promise<string | null> {
    const request = await db
      .updateTable('samlRequest')
      .set({ answered: true })
      .where('id', 'in', open(id).select('id'))
      .where('answered', '=', false)
      .returning('createdTime')
      .executeTakeFirst();
    return request?.createdTime.toISOString() ?? null;
  }

  return {
    // `insertRequest` stores the request, with more than the library knows of it.
    saveAsync: async (_id, value) => ({ value, createdAt: Date.now() }),
    getAsync: async (id) =>
      (await open(id).select('createdTime').executeTakeFirst())?.createdTime.toISOString() ?? null,
    removeAsync: consume,
    consumeAsync: consume,
    async saveIfAbsentAsync(key, _value, expiresAtMs) {
      const expiryTime = inMs(Math.min(expiresAtMs - Date.now(), MAX_ASSERTION_LIFE_MS));
      const saved = await db
        .insertInto('samlAssertion')
        .values({ organisationId, hash: hashSecret(key), expiryTime })
        .onConflict((conflict) => conflict.doNothing())
        .returning('hash')
        .executeTakeFirst();
      return saved !== undefined;
    },
  };
}

export async function saveAnswer(
  { db, access }: Context,
  id: string,
  codeHash: string,
  claims: Claims,
): Promise<void> {
  await db
    .updateTable('samlRequest')
    .set({ codeHash, claims: json(claims), expiryTime: inMs(CODE_LIFE_MS) })
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .execute();
}

/** The code itself is the guest's right to this row. */
export function takeAnswer(
  { db }: Context,
  codeHash: string,
): Promise<{ organisationId: number; verifierHash: string; claims: Claims | null } | undefined> {
  return db
    .deleteFrom('samlRequest')
    .where('codeHash', '=', codeHash)
    .where('expiryTime', '>', new Date())
    .returning(['organisationId', 'verifierHash', 'claims'])
    .executeTakeFirst();
}

export const sweepSamlRecords: Schedule = {
  name: 'sweep-saml-records',
  cron: '37 * * * *',
  async run({ db }) {
    await db.deleteFrom('samlRequest').where('expiryTime', '<', new Date()).execute();
    await db.deleteFrom('samlAssertion').where('expiryTime', '<', new Date()).execute();
  },
};
