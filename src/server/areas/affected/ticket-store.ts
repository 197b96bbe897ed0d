import { sql } from 'kysely';
import type { Context } from '../../context';
import { lockUntilCommit } from '../../db/lock';

/** Of these assets, those that have no ticket for the question. Takes a transaction, which it makes others wait for. */
export async function lockUnticketed(
  { db, access }: Context,
  keys: string[],
  assetIds: number[],
): Promise<Set<number>> {
  await lockUntilCommit(db, 'affected', access.organisationId);
  const { rows } = await sql<{ id: number }>`
    select id from asset where organisation_id = ${access.organisationId} and id = any(${assetIds})
      and not exists (select from affected_ticket where asset_id = asset.id and question = any(${keys}))`.execute(
    db,
  );
  return new Set(rows.map(({ id }) => id));
}

/** The open ticket for all of an owner's assets. */
export async function ticketOfOwner(
  { db, access }: Context,
  keys: string[],
  ownerId: number | null,
): Promise<number | undefined> {
  const { rows } = await sql<{ id: number }>`
    select ticket.id from affected_ticket link join ticket on ticket.id = ticket_id
    where link.organisation_id = ${access.organisationId} and question = any(${keys}) and is_of_owner
      and closed_time is null and owner_id is not distinct from ${ownerId} limit 1`.execute(db);
  return rows[0]?.id;
}

export async function recordTickets(
  { db, access }: Context,
  question: string,
  isOfOwner: boolean,
  links: { assetId: number; ticketId: number }[],
): Promise<void> {
  await sql`
    insert into affected_ticket (organisation_id, question, is_of_owner, asset_id, ticket_id)
    select ${access.organisationId}, ${question}, ${isOfOwner}, * from unnest(
      ${links.map(({ assetId }) => assetId)}::int[], ${links.map(({ ticketId }) => ticketId)}::int[])`.execute(
    db,
  );
}
