import { sql } from 'kysely';
import { PUBLIC_ZONE } from '@/domain/asset';
import type { AssetFilter } from '@/domain/asset-filter';
import type { TagName } from '@/domain/tag-text';
import { visible } from '../../../access';
import type { Context } from '../../../context';
import { meetsFilter } from '../search/to-sql';
import type { Asset } from '../tables';
import type { Details } from '../write-store';
import { RARE_COLUMNS, type Column } from './columns';

export interface ExportRow
  extends Pick<Asset, 'kind' | 'key' | 'zone'>, Omit<Details, 'ownerId' | 'locationId'> {
  owner: string | null;
  ownership: string | null;
  location: string | null;
  tags: TagName[] | null;
}

export async function exportRows({ db, access }: Context, ids: number[]): Promise<ExportRow[]> {
  const { rows } = await sql<ExportRow>`
    select kind, key, zone, note, custom_color, attributes,
      confidentiality_requirement, integrity_requirement, availability_requirement,
      owner.name as owner, owner.ownership_type as ownership, location.name as location,
      (select json_agg(json_build_object('name', tag.name, 'value', tag.value) order by tag.folded_name, folded_value)
        from asset_tag join tag on tag.id = tag_id where asset_id = asset.id) as tags
    from asset left join owner on owner.id = owner_id left join location on location.id = location_id
    where ${visible(access, 'asset')} and asset.id = any(${ids}) order by asset.id`.execute(db);
  return rows;
}

export async function rareColumnsInUse(context: Context, filter: AssetFilter): Promise<Column[]> {
  const { rows } = await sql<Record<string, boolean | null>>`
    select bool_or(zone <> ${PUBLIC_ZONE}) as zone, bool_or(attributes is not null) as attributes
    from asset where ${await meetsFilter(context, filter)}`.execute(context.db);
  return RARE_COLUMNS.filter((column) => rows[0]?.[column]);
}
