import { sql, type RawBuilder } from 'kysely';
import { packageOf } from '@/domain/package-url';
import { identifyFingerprint } from '@/scan/advisories/products';
import type { Seen } from '@/scan/advisories/seen-version';
import { visible } from '../../access';
import type { Context } from '../../context';
import type { Component } from '../scans/knowledge-service';

export interface Software {
  packageId: string;
  /** As scans name it. */
  name: string;
}

type Named = Pick<Component, 'name' | 'purl'>;
export type Sighting = Named & Pick<Component, 'software' | 'version' | 'evidence'>;

export function seenOf({ name, purl, version, evidence }: Named & Partial<Sighting>): Seen {
  const own = purl
    ? { packageId: packageOf(purl), version }
    : identifyFingerprint({ name, version: version ?? undefined, detail: evidence });
  return { ...own, evidence };
}

function visibleComponents({ access }: Context): ReturnType<typeof sql> {
  const owned = sql`and asset_id in (select id from asset where ${visible(access, 'asset')})`;
  return sql`component where organisation_id = ${access.organisationId} ${access.ownerIds ? owned : sql``}`;
}

/** Hosts have few names among many rows, so this steps through the index from each name to the next. */
function allNames({ access }: Context): RawBuilder<Named> {
  const ours = sql`component where organisation_id = ${access.organisationId}`;
  return sql`
    with recursive step (name) as (
      select ''::text
      union all
      select (select name from ${ours} and build_id is null and name > step.name order by name limit 1)
      from step where name is not null)
    select name, null as purl from step where name <> ''
    union select name, purl from ${ours} and build_id is not null`;
}

/** Each product and package that scans have seen on the caller's assets. */
export async function softwareSeen(context: Context): Promise<Software[]> {
  const names = context.access.ownerIds
    ? sql<Named>`select distinct name, purl from ${visibleComponents(context)}`
    : allNames(context);
  const { rows } = await names.execute(context.db);
  const all = rows.map((row): Software => ({ name: row.name, packageId: seenOf(row).packageId }));
  return [...new Map(all.map((one) => [`${one.packageId} ${one.name}`, one])).values()];
}

/** Each version, with each piece of evidence for it. */
export async function sightingsOf(context: Context, names: string[]): Promise<Sighting[]> {
  if (names.length === 0) return [];
  const { rows } = await sql<Sighting>`
    select distinct software, evidence, name, purl, version
    from ${visibleComponents(context)} and name = any(${names})`.execute(context.db);
  return rows;
}
