import { sql } from 'kysely';
import type { Context, Platform } from '../../../context';

/** Null keeps everything. */
export interface Retention {
  appRetentionDays: number | null;
  recordRetentionDays: number | null;
}

export function readRetention({ db, access }: Context): Promise<Retention> {
  return db
    .selectFrom('organisation')
    .select(['appRetentionDays', 'recordRetentionDays'])
    .where('id', '=', access.organisationId)
    .executeTakeFirstOrThrow();
}

/** Those with a setting, and those in which a run was cut off before the setting was lifted. */
export async function organisationsToPrune({ db }: Platform): Promise<{ organisationId: number }[]> {
  const { rows } = await sql<{ organisationId: number }>`
    select id as organisation_id from organisation where coalesce(app_retention_days, record_retention_days) is not null
    union select organisation_id from scan where is_pruning`.execute(db);
  return rows;
}
