import { sql } from 'kysely';
import type { Platform } from '../context';
import type { Schedule } from '../queue/definition';

/** The embedded database has no autovacuum. One table at a time, so that other queries get their turn. */
export async function analyseEmbedded({ config, db }: Platform): Promise<void> {
  if (config.databaseUrl) return;
  await sql`select pg_stat_force_next_flush()`.execute(db);
  const { rows } = await sql<{ schemaname: string; relname: string }>`
    select schemaname, relname from pg_stat_user_tables
    where n_mod_since_analyze > 500 + n_live_tup / 10`.execute(db);
  for (const { schemaname, relname } of rows) {
    await sql`vacuum analyze ${sql.id(schemaname, relname)}`.execute(db.withoutPlugins());
  }
}

export const vacuumEmbedded: Schedule = { name: 'vacuum', cron: '*/10 * * * *', run: analyseEmbedded };
