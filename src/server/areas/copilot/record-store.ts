import type { Coverage } from '@/domain/coverage';
import type { RiskRating } from '@/domain/risk';
import type { Context } from '../../context';

// Reads of other areas' tables, for records that a service has already let the user see.

export async function checksNotRun({ db, access }: Context, scanId: number): Promise<Coverage[]> {
  const parts = await db
    .selectFrom('scanAsset')
    .select('coverage')
    .where('organisationId', '=', access.organisationId)
    .where('scanId', '=', scanId)
    .execute();
  return parts.flatMap(({ coverage }) => coverage).filter(({ outcome }) => outcome === 'not_run');
}

export async function organisationName({ db, access }: Context): Promise<string> {
  const found = db.selectFrom('organisation').select('name').where('id', '=', access.organisationId);
  return (await found.executeTakeFirstOrThrow()).name;
}

/** The server's own ratings and advice, which every organisation sees in its findings. */
export function overridesOfChecks({
  db,
}: Context): Promise<{ checkId: string; risk: RiskRating | null; recommendation: string | null }[]> {
  return db.selectFrom('checkOverride').select(['checkId', 'risk', 'recommendation']).execute();
}
