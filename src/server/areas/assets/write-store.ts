import { sql } from 'kysely';
import { visible } from '../../access';
import type { Context } from '../../context';
import { json } from '../../db/json';
import type { namingColumns } from './names';
import type { Asset } from './tables';

const DETAILS = {
  ownerId: 'integer',
  locationId: 'integer',
  confidentialityRequirement: 'text',
  integrityRequirement: 'text',
  availabilityRequirement: 'text',
  customColor: 'text',
  note: 'text',
  attributes: 'jsonb',
};

/** What people say of an asset. Undefined leaves a field as it is. */
export type Details = Partial<Pick<Asset, keyof typeof DETAILS>>;

const NAMING = ['kind', 'key', 'zone', 'identity', 'subtype', 'name', 'alias'];
const detailNames = Object.keys(DETAILS);
const detailTypes = Object.entries(DETAILS).map(([name, type]) => `"${name}" ${type}`);
const refs = (names: string[], table = ''): ReturnType<typeof sql.join> =>
  sql.join(names.map((name) => sql.ref(table + name)));

export interface Identified {
  id: number;
  identity: string;
}

/** Returns those that were new. */
export async function insertAssets(
  { db, access }: Context,
  rows: (ReturnType<typeof namingColumns> & Details)[],
  listed: boolean,
): Promise<Identified[]> {
  const types = [...NAMING.map((name) => `${name} text`), ...detailTypes].join();
  const added = await sql<Identified>`
    insert into asset (organisation_id, listed, ${refs([...NAMING, ...detailNames])})
    select ${access.organisationId}, ${listed}, * from json_to_recordset(${json(rows)}) as given(${sql.raw(types)})
    on conflict (organisation_id, identity) do nothing returning id, identity`.execute(db);
  return added.rows;
}

/** Also those that the caller may not see, since their identities are taken. */
export async function existingAssets(
  { db, access }: Context,
  identities: string[],
): Promise<(Identified & { listed: boolean; visible: boolean | null })[]> {
  if (identities.length === 0) return [];
  return db
    .selectFrom('asset')
    .select(['id', 'identity', 'listed', visible(access, 'asset').$castTo<boolean | null>().as('visible')])
    .where('organisationId', '=', access.organisationId)
    .where(sql<boolean>`identity = any(${identities})`)
    .execute();
}

export async function markListed({ db, access }: Context, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  await db
    .updateTable('asset')
    .set({ listed: true, createdTime: new Date() })
    .where('organisationId', '=', access.organisationId)
    .where('id', 'in', ids)
    .execute();
}

/** Gives each asset its own details, clears those named, and returns the ids of the assets that differ for it. */
export async function updateDetails(
  { db, access }: Context,
  rows: (Details & { id: number })[],
  cleared: string[] = [],
): Promise<number[]> {
  if (rows.length === 0) return [];
  const values = sql.join(
    detailNames.map((name) =>
      cleared.includes(name)
        ? sql.raw(`given."${name}"`)
        : sql`coalesce(${sql.raw(`given."${name}"`)}, ${sql.ref(`asset.${name}`)})`,
    ),
  );
  const changed = await sql<{ id: number }>`
    update asset set (${refs(detailNames)}) = (${values}), modified_time = now()
    from json_to_recordset(${json(rows)}) as given(id integer, ${sql.raw(detailTypes.join())})
    where asset.id = given.id and asset.id = any(${rows.map(({ id }) => id)})
      and asset.organisation_id = ${access.organisationId}
      and (${refs(detailNames, 'asset.')}) is distinct from (${values})
    returning asset.id`.execute(db);
  return changed.rows.map(({ id }) => id);
}

export async function touchAssets({ db, access }: Context, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  await sql`update asset set modified_time = now()
    where organisation_id = ${access.organisationId} and id = any(${ids}) and modified_time < now()`.execute(
    db,
  );
}

/** Those of the assets that the caller may see, kept from other writers until the transaction ends. */
export async function lockAssets({ db, access }: Context, ids: number[]): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    select id from asset where ${visible(access, 'asset')} and id = any(${ids}) order by id for no key update`.execute(
    db,
  );
  return rows.map(({ id }) => id);
}

export async function deleteAssets({ db, access }: Context, ids: number[]): Promise<Identified[]> {
  const { rows } = await sql<Identified>`
    delete from asset where ${visible(access, 'asset')} and id = any(${ids}) returning id, identity`.execute(
    db,
  );
  return rows;
}
