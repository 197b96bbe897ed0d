import { sql, type Updateable } from 'kysely';
import { fold } from '@/domain/fold';
import { visible } from '../../access';
import type { Context } from '../../context';
import { json } from '../../db/json';
import { containsText, fetchPage, type Page, type Paging } from '../../db/paging';
import type { Tables } from '../../db/tables';
import type { Tag } from './tables';

export type NewTag = Omit<Tag, 'id' | 'organisationId'>;

export interface TagListing extends Paging {
  searches?: string[] | null;
  orderBy?: 'id' | 'name' | 'value' | null;
  sort?: 'ASC' | 'DESC' | null;
  /** Only tags that an asset has. */
  onAssets?: boolean;
}

export function listTags({ db, access }: Context, listing: TagListing): Promise<Page<Tag>> {
  const direction = listing.sort === 'DESC' ? 'desc' : 'asc';
  const first = ({ id: 'id', name: 'foldedName', value: 'foldedValue' } as const)[listing.orderBy ?? 'name'];
  let query = db
    .selectFrom('tag')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .orderBy(first, direction)
    .orderBy('foldedName')
    .orderBy('foldedValue');
  if (listing.onAssets || access.ownerIds) {
    query = query.where(sql<boolean>`exists (select from asset_tag join asset on asset.id = asset_id
      where tag_id = tag.id and ${visible(access, 'asset')})`);
  }
  for (const text of listing.searches ?? [])
    query = query.where(containsText(['foldedName', 'foldedValue', 'description'], fold(text)));
  return fetchPage(query, listing);
}

export function tagsByIds({ db, access }: Context, ids: number[]): Promise<Tag[]> {
  return db
    .selectFrom('tag')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .where(sql<boolean>`id = any(${ids})`)
    .execute();
}

export function tagsByNames({ db, access }: Context, tags: NewTag[]): Promise<Tag[]> {
  return db
    .selectFrom('tag')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .where(
      sql<boolean>`(folded_name, folded_value) in (select "foldedName", "foldedValue"
      from json_to_recordset(${json(tags)}) as given("foldedName" text, "foldedValue" text))`,
    )
    .execute();
}

/** Leaves those that exist as they are, and returns the new ones. */
export async function insertTags({ db, access }: Context, tags: NewTag[]): Promise<Tag[]> {
  const { rows } = await sql<Tag>`
    insert into tag (organisation_id, name, value, folded_name, folded_value, description, icon, color)
    select ${access.organisationId}, * from json_to_recordset(${json(tags)}) as given(
      name text, value text, "foldedName" text, "foldedValue" text, description text, icon text, color text)
    on conflict do nothing returning *`.execute(db);
  return rows;
}

export function updateTag(
  { db, access }: Context,
  id: number,
  change: Updateable<Tables['tag']>,
): Promise<Tag> {
  return db
    .updateTable('tag')
    .set(change)
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Without ids, those that no asset and no ticket has. */
export function deleteTags({ db, access }: Context, ids?: number[]): Promise<Pick<Tag, 'name' | 'value'>[]> {
  const unused = sql<boolean>`not exists (select from asset_tag where tag_id = tag.id)
    and not exists (select from ticket_tag where tag_id = tag.id)`;
  return db
    .deleteFrom('tag')
    .where('organisationId', '=', access.organisationId)
    .where(ids ? sql<boolean>`id = any(${ids})` : unused)
    .returning(['name', 'value'])
    .execute();
}
