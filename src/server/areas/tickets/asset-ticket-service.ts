// Tickets that a person opens for many assets at once. Like any made by hand, they hold no finding.
import { sql } from 'kysely';
import type { RiskRating } from '@/domain/risk';
import { requirePermission } from '../../access';
import type { Context } from '../../context';
import { storable } from '../../db/json';
import { openTickets, revisionOf, saveRevisions } from './changes';
import { readPolicy } from './policy-store';
import { ticketsByIds } from './store';

export interface AssetTicket {
  title: string;
  description: string;
  risk: RiskRating | null;
  /** The owner of all of its assets. */
  ownerId: number | null;
  assetIds: number[];
}

interface Link {
  ticketId: number;
  assetId: number;
}

async function link({ db, access }: Context, links: Link[]): Promise<void> {
  await sql`
    insert into ticket_asset (organisation_id, by_hand, ticket_id, asset_id)
    select ${access.organisationId}, true, * from unnest(
      ${links.map(({ ticketId }) => ticketId)}::int[], ${links.map(({ assetId }) => assetId)}::int[])
    on conflict do nothing`.execute(db);
}

/** Takes a transaction, and assets that the caller can see. */
export async function openAssetTickets(context: Context, tickets: AssetTicket[]): Promise<Link[]> {
  requirePermission(context.access, 'WRITE');
  const opened = await openTickets(
    context,
    await readPolicy(context),
    tickets.map(({ title, description, risk, ownerId }) => ({
      fields: { title: storable(title), description: storable(description), risk, ownerId },
      edits: [{ editType: 'CREATED', message: 'Opened the ticket.' }],
    })),
  );
  const links = opened.flatMap(
    ({ id }, at) => tickets[at]?.assetIds.map((assetId) => ({ ticketId: id, assetId })) ?? [],
  );
  await link(context, links);
  return links;
}

/** Takes a transaction, and assets of the ticket's owner. The comment is Markdown. */
export async function addAssetsToTicket(
  context: Context,
  ticketId: number,
  assetIds: number[],
  comment: string,
): Promise<void> {
  requirePermission(context.access, 'WRITE');
  const tickets = await ticketsByIds(context, [ticketId]);
  await link(
    context,
    assetIds.map((assetId) => ({ ticketId, assetId })),
  );
  await saveRevisions(
    context,
    tickets.map((ticket) => revisionOf(ticket, { editType: 'COMMENT', message: storable(comment) })),
  );
}
