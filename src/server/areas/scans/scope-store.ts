import type { Coverage } from '@/domain/coverage';
import type { Context } from '../../context';
import { fetchPage, type Page, type Paging } from '../../db/paging';
import type { ScanAsset } from './tables';

export function coverageOfScan(
  { db, access }: Context,
  scanId: number,
): Promise<{ target: string; coverage: Coverage[] }[]> {
  return db
    .selectFrom('scanAsset')
    .innerJoin('asset', 'asset.id', 'scanAsset.assetId')
    .select(['asset.key as target', 'coverage'])
    .where('scanAsset.organisationId', '=', access.organisationId)
    .where('scanId', '=', scanId)
    .orderBy('assetIdentity')
    .execute();
}

export function pageOfScannedAssets(
  { db, access }: Context,
  scanId: number,
  paging: Paging,
): Promise<Page<Pick<ScanAsset, 'assetId' | 'observation'>>> {
  const query = db
    .selectFrom('scanAsset')
    .select(['assetId', 'observation'])
    .where('organisationId', '=', access.organisationId)
    .where('scanId', '=', scanId)
    .orderBy('assetIdentity');
  return fetchPage(query, paging);
}
