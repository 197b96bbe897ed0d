import { sql } from 'kysely';
import type { AssetFilter } from '@/domain/asset-filter';
import { visible } from '../../../access';
import type { Context } from '../../../context';
import { meetsFilter } from '../search/to-sql';
import type { Asset } from '../tables';

export interface Link {
  assetId: number;
  relation: string;
  /** An asset identity. */
  target: string;
  label: string | null;
}

export async function linksFrom({ db, access }: Context, assetIds: number[]): Promise<Link[]> {
  const { rows } = await sql<Link>`
    select asset_id, name as relation, value as target, detail as label from asset_term
    where asset_id = any(${assetIds}) and organisation_id = ${access.organisationId} and source = 'link'
    order by number`.execute(db);
  return rows;
}

/** The assets that link to each target, at most `limit` for each. */
export async function linkersOf(
  { db, access }: Context,
  targets: string[],
  limit: number,
): Promise<(Asset & Pick<Link, 'relation' | 'target'>)[]> {
  const { rows } = await sql<Asset & Pick<Link, 'relation' | 'target'>>`
    select found.*, target from unnest(${targets}::text[]) as target, lateral (
      select asset.*, term.name as relation from asset_term term join asset on asset.id = term.asset_id
      where term.organisation_id = ${access.organisationId} and source = 'link' and value = target collate "C"
        and ${visible(access, 'asset')} and listed
      limit ${limit}
    ) found limit ${limit * 10}`.execute(db);
  return rows;
}

/** Names at any depth below the domains. The index holds keys reversed, so those below one name are a range. */
export async function domainsBelow(
  { db, access }: Context,
  domains: Asset[],
  limit: number,
): Promise<Asset[]> {
  const { rows } = await sql<Asset>`
    select found.* from unnest(${domains.map(({ key }) => key)}::text[], ${domains.map(({ zone }) => zone)}::text[])
      as above(key, zone), lateral (
        select * from asset where ${visible(access, 'asset')} and listed and kind = 'domain' and zone = above.zone
          and reverse(asset.key) > reverse(above.key) || '.' and reverse(asset.key) < reverse(above.key) || '/'
        limit ${limit}
      ) found limit ${limit}`.execute(db);
  return rows;
}

export interface Spot {
  /** `latitude,longitude`. */
  position: string;
  label: string;
  source: string;
  locationId: number | null;
  count: number;
  assetIds: number[];
}

const MAX_SPOTS = 5000;
export const IDS_PER_SPOT = 100;

/** Where the matching assets are: by geolocation, by their location's coordinates, or as coordinates themselves. */
export async function spotsOf(context: Context, filter: AssetFilter): Promise<Spot[]> {
  const test = await meetsFilter(context, filter);
  const { organisationId } = context.access;
  const { rows } = await sql<Spot>`
    select position, label, source, location_id, count(*)::int,
      (array_agg(id order by id))[1:${sql.lit(IDS_PER_SPOT)}] as asset_ids from (
      select term.name as position, term.detail as label, 'geolocation' as source, null::int as location_id, asset.id
      from asset_term term join asset on asset.id = term.asset_id
      where term.organisation_id = ${organisationId} and term.source = 'place' and ${test}
      union all
      select place.position, place.label, 'location', place.id, asset.id from asset join (
        select id, latitude || ',' || longitude as position, name as label from location
        where organisation_id = ${organisationId} and latitude is not null
      ) place on place.id = asset.location_id where ${test}
      union all
      select name, name, 'coordinates', null, id from asset where subtype = 'coordinates' and ${test}
    ) placed group by 1, 2, 3, 4 order by 5 desc, 1 limit ${MAX_SPOTS}`.execute(context.db);
  return rows;
}
