import { Migrator, sql, type Migration } from 'kysely';
import type pg from 'pg';
import { Refusal } from '@/domain/errors';
import { migrations } from './migrations/all';
import type { Database } from './tables';

/** Empty for a database that no server has used. */
export async function appliedMigrations(pool: pg.Pool): Promise<string[]> {
  const table = await pool.query(`select from pg_class where oid = to_regclass('kysely_migration')`);
  if (table.rows.length === 0) return [];
  return (await pool.query<{ name: string }>('select name from kysely_migration')).rows.map(
    (row) => row.name,
  );
}

export const NEWER_DATABASE =
  'This database was written by a newer release of Glacis. Upgrade Glacis to open it.';

export const isNewer = (applied: string[]): boolean =>
  applied.some((name) => !Object.hasOwn(migrations, name));

export function isUpToDate(applied: string[]): boolean {
  return Object.keys(migrations).every((name) => applied.includes(name));
}

/** Brings the schema up to date, in one transaction and under an advisory lock. */
export async function migrate({ db, pool }: { db: Database; pool: pg.Pool }): Promise<void> {
  const steps = Object.entries(migrations).map(([name, statements]): [string, Migration] => [
    name,
    { up: async (transaction) => void (await sql.raw(statements).execute(transaction)) },
  ]);
  const provider = { getMigrations: async () => Object.fromEntries(steps) };
  const { error } = await new Migrator({ db: db.withoutPlugins(), provider }).migrateToLatest();
  if (!error) return;
  throw isNewer(await appliedMigrations(pool).catch(() => [])) ? new Refusal(NEWER_DATABASE) : error;
}
