import { deflateSync, inflateSync } from 'node:zlib';
import { sql } from 'kysely';
import { visible } from '../../access';
import type { Context } from '../../context';

/** What people have been told of a threat. */
export interface Told {
  id: string;
  level: number;
  assetIds: Int32Array;
}

/** A threat may reach every asset, so the ids are kept as the gaps between them, deflated. */
function packIds(ids: Int32Array): string {
  const gaps = ids.toSorted().map((id, at, sorted) => id - (sorted[at - 1] ?? 0));
  return deflateSync(gaps, { level: 1 }).toString('base64');
}

function unpackIds(packed: Buffer): Int32Array {
  let id = 0;
  return new Int32Array(Uint8Array.from(inflateSync(packed)).buffer).map((gap) => (id += gap));
}

export async function toldOf({ db, access }: Context, ids: string[]): Promise<Told[]> {
  const rows = await db
    .selectFrom('threat')
    .select(['id', 'toldLevel', 'toldAssets'])
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', sql<string>`any(${ids})`)
    .execute();
  return rows.flatMap(({ id, toldLevel, toldAssets }) =>
    toldAssets ? [{ id, level: toldLevel, assetIds: unpackIds(toldAssets) }] : [],
  );
}

/** Rises with everything that is told. */
export async function toldRevision({ db, access }: Context): Promise<number> {
  const { rows } = await sql<{ revision: number }>`
    select coalesce(sum(told_count), 0)::int as revision from threat
    where organisation_id = ${access.organisationId}`.execute(db);
  return rows[0]?.revision ?? 0;
}

export type PackedTold = [id: string, level: number, assets: string];
export const packTold = ({ id, level, assetIds }: Told): PackedTold => [id, level, packIds(assetIds)];

export async function saveTold({ db, access }: Context, all: PackedTold[]): Promise<void> {
  const byId = Object.fromEntries(all.map(([id, ...rest]) => [id, rest]));
  await sql`
    update threat set (told_level, told_assets, told_count) = (
      select (told ->> 0)::integer, decode(told ->> 1, 'base64'), told_count + 1
      from (select ${JSON.stringify(byId)}::jsonb -> id as told) given)
    where organisation_id = ${access.organisationId} and id = any(${Object.keys(byId)})`.execute(db);
}

export async function visibleAssetIds({ db, access }: Context): Promise<Set<number>> {
  const { rows } = await sql<{ ids: number[] | null }>`
    select json_agg(id) as ids from asset where ${visible(access, 'asset')}`.execute(db);
  return new Set(rows[0]?.ids);
}
