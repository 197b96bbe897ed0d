import type { Context, Platform } from '../../context';
import type { Settings } from './tables';

export async function findSettings({ db, access: { organisationId } }: Context): Promise<Settings> {
  const saved = await db
    .selectFrom('discoverySetting')
    .selectAll()
    .where('organisationId', '=', organisationId)
    .executeTakeFirst();
  const unset = { sources: null, intervalHours: null, authorId: null, nextTime: null, prompt: null };
  return saved ?? { organisationId, exclusions: [], words: [], scanAfterwards: false, ...unset };
}

/** Undefined leaves a field as it is. */
export function patchSettings(
  { db, access: { organisationId } }: Context,
  change: Partial<Settings>,
): Promise<Settings> {
  return db
    .insertInto('discoverySetting')
    .values({ ...change, organisationId })
    .onConflict((conflict) => conflict.column('organisationId').doUpdateSet({ ...change, organisationId }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Reads the settings, and makes the organisation's other starts and changes wait until the transaction ends. */
export const lockSettings = (context: Context): Promise<Settings> => patchSettings(context, {});

export function organisationsDue({ db }: Platform, now: Date): Promise<{ organisationId: number }[]> {
  return db.selectFrom('discoverySetting').select('organisationId').where('nextTime', '<=', now).execute();
}
