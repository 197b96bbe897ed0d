import { Migrator, sql, type Migration } from 'kysely';
import { Refusal } from '@/domain/errors';
import { migrations } from './migrations/all';
import type { Database } from './tables';

/** Brings the schema up to date, in one transaction and under an advisory lock. */
export async function migrate(db: Database): Promise<void> {
  const steps = Object.entries(migrations).map(([name, statements]): [string, Migration] => [
    name,
    { up: async (transaction) => void (await sql.raw(statements).execute(transaction)) },
  ]);
  const provider = { getMigrations: async () => Object.fromEntries(steps) };
  const { error } = await new Migrator({ db: db.withoutPlugins(), provider }).migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new Refusal('This database was written by a newer release of Glacis. Upgrade Glacis to open it.');
  }
  if (error) throw error;
}
