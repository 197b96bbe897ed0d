import type { Context } from '../../context';
import { visibleScans } from './scan-store';
import type { Scan, StoredFinding } from './tables';

export const MAX_COMPARABLE = 100;

export type Identity = Pick<StoredFinding, 'id' | 'assetId' | 'dna' | 'checkId' | 'area'>;

export function identitiesSeen({ db, access }: Context, scanId: number): Promise<Identity[]> {
  return db
    .selectFrom('sighting')
    .innerJoin('finding', 'finding.id', 'sighting.findingId')
    .select(['finding.id', 'assetId', 'dna', 'checkId', 'area'])
    .where('sighting.organisationId', '=', access.organisationId)
    .where('scanId', '=', scanId)
    .execute();
}

/** The latest other finished scans that share an asset with this one. */
export function comparableScans({ db, access }: Context, scanId: number): Promise<Scan[]> {
  const assets = db.selectFrom('scanAsset').select('assetId').where('scanId', '=', scanId);
  return db
    .selectFrom('scan')
    .selectAll()
    .where(visibleScans(access))
    .where('progress', '=', 'done')
    .where('id', '!=', scanId)
    .where('id', 'in', db.selectFrom('scanAsset').select('scanId').where('assetId', 'in', assets))
    .orderBy('id', 'desc')
    .limit(MAX_COMPARABLE)
    .execute();
}
