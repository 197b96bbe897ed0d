import type { Context } from '../../context';

/** Of the scanners that are not revoked. */
export function scannerZones({ db, access }: Context): Promise<{ id: number; zone: string }[]> {
  return db
    .selectFrom('scanner')
    .select(['id', 'zone'])
    .where('organisationId', '=', access.organisationId)
    .where('revokedTime', 'is', null)
    .execute();
}
