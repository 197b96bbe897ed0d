// Opening an installation's database, for the server and for the operator's commands alike.
import path from 'node:path';
import type pg from 'pg';
import type { Logger } from 'pino';
import { messageOf, Refusal } from '@/domain/errors';
import type { ServerConfig } from './config';
import { appliedMigrations, isUpToDate, migrate } from './db/migrate';
import { markRelease } from './db/release-mark';
import type { Database } from './db/tables';

export type Storage = Pick<ServerConfig, 'dataFolder' | 'databaseUrl' | 'secretKeyFile' | 'fileStore'>;

export const keyFileOf = ({ secretKeyFile, dataFolder }: Storage): string =>
  secretKeyFile ?? path.join(dataFolder, 'secret.key');

/** Migrates the database. An embedded one that holds anything is backed up first. */
export async function upgrade(
  { dataFolder, databaseUrl }: Storage,
  { db, pool }: { db: Database; pool: pg.Pool },
  log: Logger,
): Promise<void> {
  if (databaseUrl) return migrate({ db, pool });
  const applied = await appliedMigrations(pool);
  if (applied.length > 0 && !isUpToDate(applied)) {
    const { keepBackup } = await import('./backup/automatic');
    const file = await keepBackup(pool, dataFolder, 'before-upgrade').catch((error: unknown) => {
      throw new Refusal(
        `The database was not upgraded, as it could not be backed up first. ${messageOf(error)}`,
      );
    });
    log.info({ file }, 'Backed up the database before upgrading it');
  }
  await migrate({ db, pool });
  await markRelease(dataFolder);
}
