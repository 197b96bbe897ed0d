import { CamelCasePlugin, Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { messageOf, Refusal } from '@/domain/errors';
import type { ServerConfig } from '../config';
import type { Connection } from './embedded';
import type { Database, Tables } from './tables';

/** Compiling a filter takes longer than running it, and the default memory sorts 100,000 ids on disk. */
export const TUNING = `set jit = off; set work_mem = '16MB'`;

async function connect(url: string, name: string): Promise<Connection> {
  const pool = new pg.Pool({
    connectionString: url,
    max: 16,
    connectionTimeoutMillis: 30_000,
    onConnect: (client) => client.query(`${TUNING}; set application_name = ${pg.escapeLiteral(name)}`),
  });
  // A connection that breaks while in use fails its query; without a listener it would also end the process.
  pool.on('connect', (client) => client.on('error', () => undefined));
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    throw new Refusal(`Cannot connect to the database given by --database-url: ${messageOf(error)}`);
  }
  return { pool, close: () => pool.end() };
}

export async function openDatabase(
  config: Pick<ServerConfig, 'databaseUrl' | 'dataFolder'>,
  log: Logger,
  connectionName = 'glacis',
): Promise<Connection & { db: Database }> {
  const connection = config.databaseUrl
    ? await connect(config.databaseUrl, connectionName)
    : await (await import('./embedded')).openEmbedded(config.dataFolder);
  connection.pool.on('error', (error) =>
    log.warn({ cause: error.message }, 'An idle database connection broke'),
  );
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: connection.pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
  return { ...connection, db };
}
