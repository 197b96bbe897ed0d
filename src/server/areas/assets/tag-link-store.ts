import { sql } from 'kysely';
import { visible } from '../../access';
import type { Context } from '../../context';
import type { Tag } from './tables';

export interface Tagging {
  id: number;
  tagIds: number[];
}

function pairs(taggings: Tagging[]): ReturnType<typeof sql> {
  const assetIds = taggings.flatMap(({ id, tagIds }) => tagIds.map(() => id));
  return sql`unnest(${assetIds}::integer[], ${taggings.flatMap(({ tagIds }) => tagIds)}::integer[])`;
}

async function idsOf({ db }: Context, change: ReturnType<typeof sql>): Promise<number[]> {
  const { rows } = await sql<{ ids: number[] }>`
    with changed as (${change} returning asset_id) select array(select distinct asset_id from changed) as ids`.execute(
    db,
  );
  return rows[0]?.ids ?? [];
}

// Each of the three changes returns the ids of the assets that it made a difference to.

export async function attachTags(context: Context, taggings: Tagging[]): Promise<number[]> {
  if (taggings.length === 0) return [];
  return idsOf(
    context,
    sql`insert into asset_tag (organisation_id, asset_id, tag_id)
      select ${context.access.organisationId}, * from ${pairs(taggings)} on conflict do nothing`,
  );
}

export async function detachOtherTags(context: Context, taggings: Tagging[]): Promise<number[]> {
  if (taggings.length === 0) return [];
  return idsOf(
    context,
    sql`delete from asset_tag where organisation_id = ${context.access.organisationId}
      and asset_id = any(${taggings.map(({ id }) => id)}) and (asset_id, tag_id) not in (select * from ${pairs(taggings)})`,
  );
}

export function detachTags(context: Context, assetIds: number[], tagIds: number[]): Promise<number[]> {
  return idsOf(
    context,
    sql`delete from asset_tag where organisation_id = ${context.access.organisationId}
      and asset_id = any(${assetIds}) and tag_id = any(${tagIds})`,
  );
}

export function tagsOfAssets(
  { db, access }: Context,
  assetIds: number[],
): Promise<(Tag & { assetId: number })[]> {
  return db
    .selectFrom('assetTag')
    .innerJoin('tag', 'tag.id', 'assetTag.tagId')
    .selectAll('tag')
    .select('assetId')
    .where('assetTag.organisationId', '=', access.organisationId)
    .where(sql<boolean>`asset_id = any(${assetIds})`)
    .orderBy('foldedName')
    .orderBy('foldedValue')
    .execute();
}

export function assetCountsOfTags(
  { db, access }: Context,
  tagIds: number[],
): Promise<{ tagId: number; count: number }[]> {
  return db
    .selectFrom('assetTag')
    .select(['tagId', sql<number>`count(*)::int`.as('count')])
    .where('assetTag.organisationId', '=', access.organisationId)
    .where('tagId', 'in', tagIds)
    .$if(access.ownerIds !== null, (query) =>
      query.where('assetId', 'in', db.selectFrom('asset').select('id').where(visible(access, 'asset'))),
    )
    .groupBy('tagId')
    .execute();
}
