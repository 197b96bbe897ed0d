import { sql } from 'kysely';
import type { Context } from '../../context';
import { json, storable } from '../../db/json';
import { fetchPage, type Page, type Paging } from '../../db/paging';
import type { TicketEdit } from './tables';

export type Edit = Pick<TicketEdit, 'editType' | 'message'> &
  Partial<Pick<TicketEdit, 'value' | 'scanId' | 'previousText' | 'createdTime'>>;

export async function insertEdits(
  { db, access, cause }: Context,
  edits: (Edit & { ticketId: number })[],
): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    insert into ticket_edit (organisation_id, user_id, rule_name, ticket_id, scan_id, edit_type, value, message, previous_text, created_time)
    select ${access.organisationId}, ${access.userId}, ${cause?.ruleName ?? null}, "ticketId", "scanId", "editType", value, message, "previousText",
      coalesce("createdTime", now())
    from jsonb_to_recordset(${json(edits)}) as row ("ticketId" integer, "scanId" integer, "editType" text, value text,
      message text, "previousText" text, "createdTime" timestamptz)
    returning id`.execute(db);
  return rows.map(({ id }) => id);
}

/** Oldest first. */
export function editsOfTickets({ db, access }: Context, ticketIds: number[]): Promise<TicketEdit[]> {
  return db
    .selectFrom('ticketEdit')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .where('ticketId', 'in', ticketIds)
    .orderBy('createdTime')
    .orderBy('id')
    .execute();
}

/** Newest first. */
export function listActivity(
  { db, access }: Context,
  ticketId: number,
  filter: Paging & { editTypes?: TicketEdit['editType'][] | null },
): Promise<Page<TicketEdit>> {
  const query = db
    .selectFrom('ticketEdit')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .where('ticketId', '=', ticketId)
    .orderBy('createdTime', 'desc')
    .orderBy('id', 'desc');
  return fetchPage(
    filter.editTypes?.length ? query.where('editType', 'in', filter.editTypes) : query,
    filter,
  );
}

export function findComment(
  { db, access }: Context,
  id: number | undefined,
): Promise<TicketEdit | undefined> {
  return db
    .selectFrom('ticketEdit')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .where('editType', '=', 'COMMENT')
    .where('id', '=', id ?? 0)
    .executeTakeFirst();
}

export function rewriteComment({ db, access }: Context, id: number, message: string): Promise<TicketEdit> {
  return db
    .updateTable('ticketEdit')
    .set({ message: storable(message), modifiedTime: new Date() })
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function deleteComment({ db, access }: Context, id: number): Promise<void> {
  await db
    .deleteFrom('ticketEdit')
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .execute();
}

export interface TicketChanges {
  scanId: number | null;
  opened: number;
  verified: number;
  reopened: number;
}

export function changesByScans(
  { db, access }: Context,
  scanIds: (number | null)[],
): Promise<TicketChanges[]> {
  return db
    .selectFrom('ticketEdit')
    .select([
      'scanId',
      sql<number>`count(*) filter (where edit_type = 'CREATED')::int`.as('opened'),
      sql<number>`count(*) filter (where value = 'FIXED_VERIFIED')::int`.as('verified'),
      sql<number>`count(*) filter (where value = 'REOPEN')::int`.as('reopened'),
    ])
    .where('organisationId', '=', access.organisationId)
    .where('scanId', 'in', scanIds)
    .groupBy('scanId')
    .execute();
}
