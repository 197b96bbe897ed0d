import { sql } from 'kysely';
import { Refusal } from '@/domain/errors';
import { visible } from '../../access';
import type { Context } from '../../context';
import { json } from '../../db/json';
import type { Ticket } from './tables';

const FIELDS = [
  'groupKey',
  'ownerId',
  'title',
  'description',
  'status',
  'statusTime',
  'statusUserId',
  'reopenCount',
  'risk',
  'priority',
  'priorityEdited',
  'onCriticalAsset',
  'threatId',
  'threatLevel',
  'scanProfiles',
  'reporterId',
  'assigneeId',
  'createdTime',
  'modifiedTime',
  'openTime',
  'closedTime',
  'startTime',
  'endTime',
  'policyDueDate',
  'customDueDate',
  'deadlineNotice',
] as const;

export type TicketFields = Pick<Ticket, (typeof FIELDS)[number]>;
export type TicketChange = Partial<TicketFields>;

const COLUMN_OF = new Map<string, string>(
  FIELDS.map((field) => [field, field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)]),
);
const COLUMNS = sql.raw([...COLUMN_OF.values()].join(', '));

function asColumns(change: TicketChange): object {
  return Object.fromEntries(
    Object.entries(change).map(([field, value]) => [COLUMN_OF.get(field) ?? field, value]),
  );
}

/** The key may be that of a ticket which was merged into this one. In a transaction, the row stays locked until the end. */
export async function getTicket({ db, access }: Context, typedKey: string): Promise<Ticket> {
  const key = typedKey.trim().toUpperCase();
  const id = sql<number>`coalesce(
    (select id from ticket where organisation_id = ${access.organisationId} and key = ${key}),
    (select ticket_id from ticket_alias where organisation_id = ${access.organisationId} and key = ${key}))`;
  const query = db.selectFrom('ticket').selectAll().where(visible(access, 'ticket')).where('id', '=', id);
  const ticket = await (db.isTransaction ? query.forNoKeyUpdate() : query).executeTakeFirst();
  if (!ticket) throw new Refusal('Ticket not found', 'NOT_FOUND');
  return ticket;
}

/** In a transaction, the rows stay locked until the end. */
export function ticketsByIds({ db, access }: Context, ids: number[]): Promise<Ticket[]> {
  const query = db
    .selectFrom('ticket')
    .selectAll()
    .where(visible(access, 'ticket'))
    .where('id', '=', sql<number>`any(${ids})`)
    .orderBy('id');
  return (db.isTransaction ? query.forNoKeyUpdate() : query).execute();
}

export async function ticketById(context: Context, id: number | undefined, what = 'Ticket'): Promise<Ticket> {
  const [ticket] = id === undefined ? [] : await ticketsByIds(context, [id]);
  if (!ticket) throw new Refusal(`${what} not found`, 'NOT_FOUND');
  return ticket;
}

export type Opened = Pick<Ticket, 'id' | 'key' | 'groupKey'>;

/** Stores the tickets under the organisation's next keys, and returns them in the same order. */
export async function insertTickets({ db, access }: Context, tickets: TicketFields[]): Promise<Opened[]> {
  const { organisationId } = access;
  const { rows } = await sql<Opened>`
    with counter as (
      insert into ticket_counter values (${organisationId}, ${tickets.length})
      on conflict (organisation_id) do update set last_number = ticket_counter.last_number + excluded.last_number
      returning last_number - ${tickets.length} as used, (select prefix from organisation where id = ${organisationId})
    )
    insert into ticket (organisation_id, key, ${COLUMNS})
    select ${organisationId}, prefix || '-' || used + ordinality, ${COLUMNS}
    from counter, jsonb_populate_recordset(null::ticket, ${json(tickets.map(asColumns))}) with ordinality
    order by ordinality
    returning id, key, group_key`.execute(db);
  return rows;
}

/** Makes a different change to each ticket, in one statement. */
export async function patchTickets(
  { db, access }: Context,
  patches: { id: number; change: TicketChange }[],
): Promise<void> {
  if (patches.length === 0) return;
  const byId = Object.fromEntries(patches.map(({ id, change }) => [id, asColumns(change)]));
  await sql`
    update ticket set (${COLUMNS}) = (select ${COLUMNS} from jsonb_populate_record(ticket, ${json(byId)}::jsonb -> ticket.id::text))
    where ${visible(access, 'ticket')} and id = any(${patches.map(({ id }) => id)})`.execute(db);
}

export async function deleteTickets({ db, access }: Context, ids: number[]): Promise<void> {
  await db.deleteFrom('ticket').where(visible(access, 'ticket')).where('id', 'in', ids).execute();
}

export function aliasesOfTickets(
  { db, access }: Context,
  ids: number[],
): Promise<{ ticketId: number; key: string }[]> {
  return db
    .selectFrom('ticketAlias')
    .select(['ticketId', 'key'])
    .where('organisationId', '=', access.organisationId)
    .where('ticketId', 'in', ids)
    .orderBy('key')
    .execute();
}

export interface Colleague {
  id: number;
  email: string;
}

export function membersByEmail({ db, access }: Context, emails: string[]): Promise<Colleague[]> {
  return db
    .selectFrom('membership')
    .innerJoin('account', 'account.id', 'membership.userId')
    .select(['account.id', 'account.email'])
    .where('membership.organisationId', '=', access.organisationId)
    .where('account.email', '=', sql<string>`any(${emails})`)
    .execute();
}

export async function insertReopenings(
  { db, access }: Context,
  spells: { ticketId: number; closedTime: Date; reopenedTime: Date }[],
): Promise<void> {
  if (spells.length === 0) return;
  const { organisationId } = access;
  await db
    .insertInto('ticketReopening')
    .values(spells.map((spell) => ({ ...spell, organisationId })))
    .execute();
}
