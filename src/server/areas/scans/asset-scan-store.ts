import { sql } from 'kysely';
import { PUBLIC_ZONE, type AssetRef } from '@/domain/asset';
import type { Service } from '@/domain/observation';
import type { OwnershipType } from '@/domain/ownership';
import { MAIN_TRACK, type ScanProfile } from '@/domain/scan';
import { visible } from '../../access';
import type { Context } from '../../context';
import type { Scan } from './tables';

const SCANS_RECALLED = 20;

/** What a later scan may take over from an earlier one. */
export type Model = Pick<Scan, 'type' | 'profile' | 'options' | 'proxySecret' | 'fileId'>;

export interface ScanPast extends AssetRef {
  id: number;
  ownershipType: OwnershipType | null;
  /** Of its recent scans, newest first. They may include those of hosts with a similar name. */
  urls: string[];
  services: Pick<Service, 'protocol' | 'port'>[];
  /** The latest scan that holds a build of it, or else one whose rescan says that retention removed it. */
  buildScanId: number | null;
  /** Its latest scan of each type, by the profile asked for if there is one. */
  models: Model[];
}

export async function scanPastOf(
  { db, access }: Context,
  assetIds: number[],
  profile: ScanProfile,
): Promise<ScanPast[]> {
  const ours = sql`source = ${MAIN_TRACK.source} and branch = ${MAIN_TRACK.branch}`;
  const ownScans = sql`scan_asset join scan on scan.id = scan_id where asset_id = asset.id and ${ours}`;
  // A scan's results belong to the hosts in a range, never to the range itself.
  const scanIds = sql`case when kind = 'node'
    then array(select id from scan where organisation_id = asset.organisation_id and progress = 'done'
      and substr(key, length('network:') + 1) = any(networks) and coalesce(options ->> 'zone', ${PUBLIC_ZONE}) = asset.zone)
    else array(select scan_id from scan_asset where asset_id = asset.id) end`;
  const { rows } = await sql<ScanPast>`
    select asset.id, kind, key, zone, ownership_type,
      array(
        select url from (select scan_id, urls from ${ownScans} and type = 'web' order by scan_id desc limit ${SCANS_RECALLED}) recent,
          unnest(urls) with ordinality as listed (url, place)
        where strpos(url, asset.key) > 0 group by url order by max(scan_id) desc, min(place)) as urls,
      array(
        select jsonb_build_object('protocol', record #> '{data,protocol}', 'port', record #> '{data,port}')
        from asset_history, jsonb_array_elements(records) record
        where asset_history.id = history_id and record ->> 'type' = 'service' and record ->> 'historyStatus' <> 'REMOVED') as services,
      (select scan_id from ${ownScans} and type in ('android', 'ios') and (file_id is not null or pruned_hash is not null)
        order by file_id is null, scan.observed_time desc limit 1) as build_scan_id,
      array(
        select distinct on (type) jsonb_build_object(
          'type', type, 'profile', profile, 'options', options, 'proxySecret', proxy_secret, 'fileId', file_id)
        from scan where id = any(${scanIds}) and ${ours} and options -> 'verifying' is null
        order by type, profile = ${profile} desc, id desc) as models
    from asset left join owner on owner.id = asset.owner_id
    where ${visible(access, 'asset')} and asset.id = any(${assetIds})
    order by asset.name, asset.id`.execute(db);
  return rows;
}
