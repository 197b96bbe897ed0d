import { sql } from 'kysely';
import type { AssetRef } from '@/domain/asset';
import type { OwnershipType } from '@/domain/ownership';
import { MAIN_TRACK } from '@/domain/scan';
import { visible } from '../../access';
import type { Context } from '../../context';

const SCANS_RECALLED = 20;

export interface ScanPast extends AssetRef {
  id: number;
  ownershipType: OwnershipType | null;
  /** Of its recent scans, newest first. They may include those of hosts with a similar name. */
  urls: string[];
  /** The latest scan that holds a build of it. */
  buildScanId: number | null;
}

export async function scanPastOf({ db, access }: Context, assetIds: number[]): Promise<ScanPast[]> {
  const ownScans = sql`scan_asset join scan on scan.id = scan_id
    where asset_id = asset.id and source = ${MAIN_TRACK.source} and branch = ${MAIN_TRACK.branch}`;
  const { rows } = await sql<ScanPast>`
    select asset.id, kind, key, zone, ownership_type,
      array(
        select url from (select scan_id, urls from ${ownScans} order by scan_id desc limit ${SCANS_RECALLED}) recent,
          unnest(urls) with ordinality as listed (url, place)
        where strpos(url, asset.key) > 0 group by url order by max(scan_id) desc, min(place)) as urls,
      (select scan_id from ${ownScans} and file_id is not null order by scan.observed_time desc limit 1) as build_scan_id
    from asset left join owner on owner.id = asset.owner_id
    where ${visible(access, 'asset')} and asset.id = any(${assetIds})
    order by asset.name, asset.id`.execute(db);
  return rows;
}
