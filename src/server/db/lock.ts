import { sql } from 'kysely';
import type { Database } from './tables';

/** Waits for an advisory lock, and holds it until the transaction ends. Without an id it is the whole server's. */
export async function lockUntilCommit(db: Database, name: string, id?: number): Promise<void> {
  const key = id === undefined ? sql`hashtext(${name})` : sql`hashtext(${name}), ${id}`;
  await sql`select pg_advisory_xact_lock(${key})`.execute(db);
}
