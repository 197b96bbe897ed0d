import { sql, type Insertable, type SelectQueryBuilder, type Updateable } from 'kysely';
import { SCANNER_SECONDS } from '@/domain/scanner';
import type { Context, Platform } from '../../context';
import { lockUntilCommit } from '../../db/lock';
import { fetchPage, type Page, type Paging } from '../../db/paging';
import type { Tables } from '../../db/tables';
import type { Scanner } from './tables';

function ours({ db, access }: Context): SelectQueryBuilder<Tables, 'scanner', Scanner> {
  return db.selectFrom('scanner').selectAll().where('organisationId', '=', access.organisationId);
}

export function pageOfScanners(context: Context, paging: Paging): Promise<Page<Scanner>> {
  const ordered = ours(context)
    .orderBy(sql`revoked_time is not null`)
    .orderBy('zone')
    .orderBy(sql`lower(name)`)
    .orderBy('id');
  return fetchPage(ordered, paging);
}

export function scannersInForce(context: Context): Promise<Scanner[]> {
  return ours(context).where('revokedTime', 'is', null).orderBy('id').execute();
}

export function scannersByIds(context: Context, ids: number[]): Promise<Scanner[]> {
  return ours(context).where('id', 'in', ids).execute();
}

/** In a transaction, the row stays locked until the end. */
export function findScanner(context: Context, id: number): Promise<Scanner | undefined> {
  const query = ours(context).where('id', '=', id);
  return (context.db.isTransaction ? query.forNoKeyUpdate() : query).executeTakeFirst();
}

export async function lockScannerList({ db, access }: Context): Promise<void> {
  await lockUntilCommit(db, 'scanners', access.organisationId);
}

export function insertScanner(
  { db, access }: Context,
  scanner: Omit<Insertable<Tables['scanner']>, 'organisationId'>,
): Promise<Scanner> {
  return db
    .insertInto('scanner')
    .values({ ...scanner, organisationId: access.organisationId })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function patchScanner(
  { db, access }: Context,
  id: number,
  change: Updateable<Tables['scanner']>,
): Promise<Scanner> {
  return db
    .updateTable('scanner')
    .set(change)
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The key itself is the caller's right to this row. */
export function findScannerByHash(
  { db }: Platform,
  hash: string,
): Promise<(Scanner & { archivedTime: Date | null }) | undefined> {
  return db
    .selectFrom('scanner')
    .innerJoin('organisation', 'organisation.id', 'scanner.organisationId')
    .selectAll('scanner')
    .select('organisation.archivedTime')
    .where('hash', '=', hash)
    .executeTakeFirst();
}

/** In every organisation. While no server ran, no scanner could call. */
export async function awaitAllAnew({ db }: Platform): Promise<void> {
  await db.updateTable('scanner').set({ awaitedTime: new Date() }).where('revokedTime', 'is', null).execute();
}

/** In every organisation: those that are away, and whose admins do not know yet. */
export function newlyMissed({ db }: Platform): Promise<Pick<Scanner, 'id' | 'organisationId'>[]> {
  return db
    .selectFrom('scanner')
    .select(['id', 'organisationId'])
    .where('revokedTime', 'is', null)
    .where('seenTime', 'is not', null)
    .where('isMissed', '=', false)
    .where('awaitedTime', '<', new Date(Date.now() - SCANNER_SECONDS.missed * 1000))
    .execute();
}
