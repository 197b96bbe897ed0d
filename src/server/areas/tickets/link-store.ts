import { sql } from 'kysely';
import type { AssetKind } from '@/domain/asset';
import type { Place } from '@/domain/place';
import type { Groupable } from '@/domain/remediation-policy';
import type { RiskRating } from '@/domain/risk';
import type { Dismissal } from '@/domain/ticket';
import { visible } from '../../access';
import type { Context } from '../../context';
import type { Ticket } from './tables';

export interface Link {
  findingId: number;
  ticketId: number;
}

/** Puts each finding in a ticket, out of any other that held it. */
export async function linkFindings({ db, access }: Context, links: Link[]): Promise<void> {
  if (links.length === 0) return;
  await sql`
    with linked as (
      insert into ticket_finding (organisation_id, finding_id, ticket_id)
      select ${access.organisationId}, *
      from unnest(${links.map(({ findingId }) => findingId)}::int[], ${links.map(({ ticketId }) => ticketId)}::int[])
      on conflict (finding_id) do update set ticket_id = excluded.ticket_id
      returning *
    )
    insert into ticket_asset (organisation_id, ticket_id, asset_id)
    select distinct organisation_id, ticket_id, (select asset_id from finding where id = finding_id) from linked
    on conflict do nothing`.execute(db);
}

export async function linkAsset({ db, access }: Context, ticketId: number, assetId: number): Promise<void> {
  const { organisationId } = access;
  await db.insertInto('ticketAsset').values({ organisationId, ticketId, assetId, byHand: true }).execute();
}

/** Drops links to assets that were deleted, or of which the ticket no longer has a finding. */
export async function pruneAssetLinks({ db, access }: Context, ticketIds: number[]): Promise<void> {
  await sql`
    delete from ticket_asset link
    where organisation_id = ${access.organisationId} and ticket_id = any(${ticketIds})
      and (asset_id is null or not by_hand and asset_id <> all(array(
        select (select asset_id from finding where id = finding_id) from ticket_finding where ticket_id = link.ticket_id)))`.execute(
    db,
  );
}

export interface AssetLink {
  ticketId: number;
  assetId: number;
  ownerId: number | null;
  kind: AssetKind;
  key: string;
  byHand: boolean;
}

export function assetsOfTickets({ db, access }: Context, ticketIds: number[]): Promise<AssetLink[]> {
  return db
    .selectFrom('ticketAsset')
    .innerJoin('asset', 'asset.id', 'ticketAsset.assetId')
    .select(['ticketId', 'asset.id as assetId', 'asset.ownerId', 'asset.kind', 'asset.key', 'byHand'])
    .where(visible(access, 'asset'))
    .where('ticketId', 'in', ticketIds)
    .orderBy('asset.key')
    .execute();
}

/** With null, the tickets that have lost an asset. */
export async function ticketsOfAssets({ db, access }: Context, assetIds: number[] | null): Promise<number[]> {
  const rows = await db
    .selectFrom('ticketAsset')
    .select('ticketId')
    .distinct()
    .where('organisationId', '=', access.organisationId)
    .where(assetIds ? sql<boolean>`asset_id = any(${assetIds})` : sql<boolean>`asset_id is null`)
    .orderBy('ticketId')
    .execute();
  return rows.map(({ ticketId }) => ticketId);
}

export interface LinkedFinding extends Link, Groupable {
  title: string;
  place: Place;
  source: string;
  risk: RiskRating;
  customRisk: RiskRating | null;
  present: boolean;
  firstSeenTime: Date;
  dismissal: Dismissal | null;
  decisionId: number | null;
}

export function findingsOfTickets({ db, access }: Context, ticketIds: number[]): Promise<LinkedFinding[]> {
  return db
    .selectFrom('ticketFinding')
    .innerJoin('finding', 'finding.id', 'findingId')
    .select([
      'ticketId',
      'findingId',
      'assetId',
      'checkId',
      'dna',
      'title',
      'place',
      'source',
      'risk',
      'customRisk',
    ])
    .select(['present', 'firstSeenTime', 'dismissal', 'decisionId'])
    .select(sql<number | null>`(select owner_id from asset where id = asset_id)`.as('ownerId'))
    .where('ticketFinding.organisationId', '=', access.organisationId)
    .where('ticketId', '=', sql<number>`any(${ticketIds})`)
    .orderBy('findingId')
    .execute();
}

export function sourcesOfTickets(
  { db, access }: Context,
  ticketIds: number[],
): Promise<{ ticketId: number; source: string }[]> {
  return db
    .selectFrom('ticketFinding')
    .select(['ticketId', sql<string>`(select source from finding where id = finding_id)`.as('source')])
    .distinct()
    .where('organisationId', '=', access.organisationId)
    .where('ticketId', 'in', ticketIds)
    .orderBy('source')
    .execute();
}

export function ticketsOfFindings(
  { db, access }: Context,
  findingIds: number[],
): Promise<(Ticket & { findingId: number })[]> {
  return db
    .selectFrom('ticketFinding')
    .innerJoin('ticket', 'ticket.id', 'ticketId')
    .selectAll('ticket')
    .select('findingId')
    .where(visible(access, 'ticket'))
    .where('findingId', '=', sql<number>`any(${findingIds})`)
    .execute();
}

/** The latest scans that saw or judged the ticket's findings, or were started to verify it. */
export async function scansOfTicket(
  { db, access }: Context,
  ticketId: number,
  limit: number,
): Promise<number[]> {
  const { rows } = await sql<{ scanId: number }>`
    select scan_id from (
      select scan_id from ticket_finding join sighting using (finding_id)
      where ticket_finding.organisation_id = ${access.organisationId} and ticket_id = ${ticketId}
      union select scan_id from ticket_edit
      where organisation_id = ${access.organisationId} and ticket_id = ${ticketId} and scan_id is not null
    ) scans order by scan_id desc limit ${limit}`.execute(db);
  return rows.map(({ scanId }) => scanId);
}
