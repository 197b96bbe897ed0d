// A scan must spare an asset whether or not whoever started it may see that asset, so these reads span all owners.
import { sql } from 'kysely';
import { PUBLIC_ZONE } from '@/domain/asset';
import { MAIN_TRACK } from '@/domain/scan';
import type { Timetable } from '@/domain/scan-window';
import { nonPublicKind } from '@/net/ranges';
import type { Context } from '../../context';
import { json } from '../../db/json';
import { isName } from './overlap';
import type { Scan, ScanStop } from './tables';

export interface Safety extends Timetable {
  passiveOnly: boolean;
}

/** The rules of one asset. `host` is a name, an address or a range. */
export interface Guard extends Safety {
  host: string;
}

const HOST = sql<string>`regexp_replace(asset.key, '^network:', '')`;
const IS_HOST = sql<boolean>`(asset.kind in ('domain', 'ipv4', 'ipv6') or starts_with(asset.key, 'network:'))`;

/** A name or a public address is taken to be one machine from every zone. A private address is not. */
function countsIn(zone: string, row: { host: string; zone: string }): boolean {
  if (row.zone === zone) return true;
  return row.zone === PUBLIC_ZONE && (isName(row.host) || !nonPublicKind(row.host.replace(/\/\d+$/, '')));
}

export function findStop({ db, access }: Context): Promise<ScanStop | undefined> {
  return db
    .selectFrom('scanStop')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .executeTakeFirst();
}

export async function insertStop({ db, access }: Context, reason: string): Promise<void> {
  await db
    .insertInto('scanStop')
    .values({ organisationId: access.organisationId, userId: access.userId, reason })
    .onConflict((clash) => clash.doNothing())
    .execute();
}

export async function deleteStop({ db, access }: Context): Promise<void> {
  await db.deleteFrom('scanStop').where('organisationId', '=', access.organisationId).execute();
}

export async function guards({ db, access }: Context, zone: string = PUBLIC_ZONE): Promise<Guard[]> {
  const rows = await db
    .selectFrom('assetSafety')
    .innerJoin('asset', 'asset.id', 'assetSafety.assetId')
    .select([HOST.as('host'), 'zone', 'passiveOnly', 'timeZone', 'windows'])
    .where('assetSafety.organisationId', '=', access.organisationId)
    .where(IS_HOST)
    .orderBy('assetId')
    .execute();
  return rows.filter((row) => countsIn(zone, row));
}

export function safetyOfAssets(
  { db, access }: Context,
  assetIds: number[],
): Promise<(Safety & { assetId: number })[]> {
  return db
    .selectFrom('assetSafety')
    .select(['assetId', 'passiveOnly', 'timeZone', 'windows'])
    .where('organisationId', '=', access.organisationId)
    .where('assetId', 'in', assetIds)
    .execute();
}

/** An asset with no rule has no row. */
export async function saveSafety({ db, access }: Context, assetId: number, safety: Safety): Promise<void> {
  const { organisationId } = access;
  if (!safety.passiveOnly && safety.windows.length === 0) {
    await db
      .deleteFrom('assetSafety')
      .where((row) => row.and({ organisationId, assetId }))
      .execute();
    return;
  }
  const values = { ...safety, windows: json(safety.windows) };
  await db
    .insertInto('assetSafety')
    .values({ ...values, organisationId, assetId })
    .onConflict((clash) => clash.column('assetId').doUpdateSet(values))
    .execute();
}

/** Names, addresses and ranges that the organisation does not treat as its own. */
export interface Strangers {
  exclusions: string[];
  rejected: string[];
  /** Addresses and ranges that were rejected as candidates of discovery. */
  turnedDown: string[];
  thirdParty: string[];
}

async function strangersIn({ db, access: { organisationId } }: Context, zone: string): Promise<Strangers> {
  const ownedAs = (type: string): unknown => sql`
    select ${HOST} from asset join owner on owner.id = owner_id
    where owner.organisation_id = ${organisationId} and ownership_type = ${type} and zone = ${zone} and ${IS_HOST}`;
  const isCandidate = sql`organisation_id = ${organisationId} and ${zone === PUBLIC_ZONE}`;
  const { rows } = await sql<Strangers>`
    select array(select unnest(exclusions) from discovery_setting where organisation_id = ${organisationId}) as exclusions,
      array(${ownedAs('REJECTED')}) as rejected,
      array(select key from potential_node
        where ${isCandidate} and state = 'REJECTED' and type in ('ip', 'network')) as turned_down,
      array(${ownedAs('THIRD_PARTY_SERVICE')} union select regexp_replace(key, '^network:', '') from potential_node
        where ${isCandidate} and third_party is not null) as third_party`.execute(db);
  return rows[0] ?? { exclusions: [], rejected: [], turnedDown: [], thirdParty: [] };
}

/** The organisation's exclusions hold in every zone. */
export async function strangers(context: Context, zone: string = PUBLIC_ZONE): Promise<Strangers> {
  const everywhere = await strangersIn(context, PUBLIC_ZONE);
  if (zone === PUBLIC_ZONE) return everywhere;
  const own = await strangersIn(context, zone);
  const joined = (list: keyof Strangers): string[] => [
    ...own[list],
    ...everywhere[list].filter((host) => countsIn(zone, { host, zone: PUBLIC_ZONE })),
  ];
  return {
    ...own,
    rejected: joined('rejected'),
    turnedDown: joined('turnedDown'),
    thirdParty: joined('thirdParty'),
  };
}

/** Scans that are queued, waiting or running. Imports and browser inspections are none: they only store what they are given. */
export function activeScans({
  db,
  access,
}: Context): Promise<Pick<Scan, 'id' | 'jobId' | 'waitTime' | 'options'>[]> {
  return db
    .selectFrom('scan')
    .select(['id', 'jobId', 'waitTime', 'options'])
    .where('organisationId', '=', access.organisationId)
    .where('progress', 'in', ['not_started', 'in_progress'])
    .where('type', '<>', 'import')
    .where('source', '=', MAIN_TRACK.source)
    .orderBy('id')
    .execute();
}
