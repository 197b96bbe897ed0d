// The ids of scans here come from scans that the caller may see.
import { sql, type Selectable } from 'kysely';
import type { AssetRef } from '@/domain/asset';
import type { Packet } from '@/domain/capture';
import type { Context } from '../../../context';
import { json } from '../../../db/json';
import { containsText, fetchPage, type Page, type Paging } from '../../../db/paging';
import { SCANNED_HASH } from '../retention/pruned';
import type { Scan } from '../tables';

interface PacketTable {
  organisationId: number;
  scanId: number;
  number: number;
  time: Date;
  offset: number;
  source: string | null;
  sourcePort: number | null;
  destination: string | null;
  destinationPort: number | null;
  protocol: string;
  length: number;
  summary: string;
}

declare module '../../../db/tables' {
  interface Tables {
    packet: PacketTable;
  }
}

export type StoredPacket = Selectable<PacketTable>;

export function appOfScan({ db, access }: Context, scanId: number): Promise<AssetRef | undefined> {
  return db
    .selectFrom('scanAsset')
    .innerJoin('asset', 'asset.id', 'scanAsset.assetId')
    .select(['kind', 'key', 'zone'])
    .where('scanAsset.organisationId', '=', access.organisationId)
    .where('scanId', '=', scanId)
    .executeTakeFirst();
}

/** Whether any scan of the same file has a device log. */
export async function buildHasLog({ db, access }: Context, { id, branch }: Scan): Promise<boolean> {
  const { rows } = await sql`
    select from scan capture join scan on scan.id = capture.parent_id
    where capture.organisation_id = ${access.organisationId} and capture.capture_notes ->> 'format' = 'logcat'
      and capture.branch = ${branch} and ${SCANNED_HASH} = (select ${SCANNED_HASH} from scan where id = ${id}) limit 1`.execute(
    db,
  );
  return rows.length > 0;
}

export async function insertPackets(
  { db, access }: Context,
  scanId: number,
  packets: Packet[],
): Promise<void> {
  await sql`
    insert into packet (organisation_id, scan_id, number, time, "offset", source, source_port, destination,
      destination_port, protocol, length, summary)
    select ${access.organisationId}, ${scanId}, * from json_to_recordset(${json(packets)}) as packet (
      number integer, time timestamptz, "offset" double precision, source text, "sourcePort" integer, destination text,
      "destinationPort" integer, protocol text, length double precision, summary text)`.execute(db);
}

export async function clearPackets({ db, access }: Context, scanId: number): Promise<void> {
  await db
    .deleteFrom('packet')
    .where('organisationId', '=', access.organisationId)
    .where('scanId', '=', scanId)
    .execute();
}

export function pageOfPackets(
  { db, access }: Context,
  scanId: number,
  filter: Paging & { searches?: string[] | null },
): Promise<Page<StoredPacket>> {
  let query = db
    .selectFrom('packet')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .where('scanId', '=', scanId);
  for (const text of filter.searches ?? []) {
    const isWhole = sql`${text.trim().toUpperCase()} in (upper(protocol), source_port::text, destination_port::text)`;
    query = query.where(
      sql<boolean>`(${isWhole} or ${containsText(['source', 'destination', 'summary'], text)})`,
    );
  }
  return fetchPage(query.orderBy('number'), filter);
}
