import { sql, type RawBuilder } from 'kysely';
import { visible } from '../../access';
import type { Context } from '../../context';
import type { Tag } from '../assets/tables';

export interface Tagging {
  ticketId: number;
  tagId: number;
}

function pairsOf(taggings: Tagging[]): RawBuilder<unknown> {
  return sql`unnest(${taggings.map(({ ticketId }) => ticketId)}::int[], ${taggings.map(({ tagId }) => tagId)}::int[])`;
}

export async function attachTags({ db, access }: Context, taggings: Tagging[]): Promise<void> {
  if (taggings.length === 0) return;
  await sql`
    insert into ticket_tag (organisation_id, ticket_id, tag_id)
    select ${access.organisationId}, * from ${pairsOf(taggings)}`.execute(db);
}

export async function detachTags({ db, access }: Context, taggings: Tagging[]): Promise<void> {
  if (taggings.length === 0) return;
  await sql`
    delete from ticket_tag
    where organisation_id = ${access.organisationId} and (ticket_id, tag_id) in (select * from ${pairsOf(taggings)})`.execute(
    db,
  );
}

export function tagsOfTickets(
  { db, access }: Context,
  ticketIds: number[],
): Promise<(Tag & { ticketId: number })[]> {
  return db
    .selectFrom('ticketTag')
    .innerJoin('tag', 'tag.id', 'tagId')
    .selectAll('tag')
    .select('ticketId')
    .where('tag.organisationId', '=', access.organisationId)
    .where('ticketId', '=', sql<number>`any(${ticketIds})`)
    .orderBy('foldedName')
    .orderBy('foldedValue')
    .execute();
}

/** Those that a visible ticket has. */
export function tagsInUse({ db, access }: Context, foldedNames: string[]): Promise<Tag[]> {
  return db
    .selectFrom('tag')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .$if(foldedNames.length > 0, (query) => query.where('foldedName', 'in', foldedNames))
    .where(
      sql<boolean>`exists (select from ticket_tag join ticket on ticket.id = ticket_id
      where tag_id = tag.id and ${visible(access, 'ticket')})`,
    )
    .orderBy('foldedName')
    .orderBy('foldedValue')
    .execute();
}
