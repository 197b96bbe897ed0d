import type { AssetRef } from '@/domain/asset';
import type { Context } from '../../context';
import type { ScanStop } from './tables';

export function findStop({ db, access }: Context): Promise<ScanStop | undefined> {
  return db
    .selectFrom('scanStop')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .executeTakeFirst();
}

/** Those that the caller may not see are protected too. */
export function passiveAssets({ db, access }: Context): Promise<AssetRef[]> {
  return db
    .selectFrom('assetSafety')
    .innerJoin('asset', 'asset.id', 'assetSafety.assetId')
    .select(['kind', 'key', 'zone'])
    .where('assetSafety.organisationId', '=', access.organisationId)
    .where('passiveOnly', '=', true)
    .execute();
}
