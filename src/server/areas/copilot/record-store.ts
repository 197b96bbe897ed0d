import type { Context } from '../../context';

// Reads of other areas' tables, for records that a service has already let the user see.

export async function checksNotRun({ db, access }: Context, scanId: number): Promise<string[]> {
  const parts = await db
    .selectFrom('scanAsset')
    .select('coverage')
    .where('organisationId', '=', access.organisationId)
    .where('scanId', '=', scanId)
    .execute();
  const skipped = parts.flatMap(({ coverage }) => coverage).filter(({ outcome }) => outcome === 'not_run');
  return [...new Set(skipped.map(({ checkId }) => checkId))];
}
