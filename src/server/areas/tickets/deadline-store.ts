import { sql } from 'kysely';
import type { Context } from '../../context';
import type { Database } from '../../db/tables';
import type { DeadlineNotice } from './tables';

/** Large, since each batch is one message to each person. */
const NOTICES_PER_BATCH = 2000;

export async function organisationsWithTickets(db: Database): Promise<{ organisationId: number }[]> {
  const { rows } = await sql<{ organisationId: number }>`
    select id as organisation_id from organisation where exists (select from ticket where organisation_id = organisation.id)`.execute(
    db,
  );
  return rows;
}

/** Marks, and returns, the next open tickets that are due by the time given and have not had this notice. */
export async function markDeadlines(
  { db, access }: Context,
  notice: DeadlineNotice,
  dueBy: Date,
): Promise<{ id: number }[]> {
  const { rows } = await sql<{ id: number }>`
    update ticket set deadline_notice = ${notice} where id = any(array(
      select id from ticket
      where organisation_id = ${access.organisationId} and closed_time is null and due_date < ${dueBy}
        and deadline_notice is distinct from 'MISSED' and deadline_notice is distinct from ${notice}
      limit ${NOTICES_PER_BATCH} for no key update skip locked))
    returning id`.execute(db);
  return rows;
}

/** Marks, and returns, the exceptions that end within the days given. One made today needs no reminder yet. */
export function markEndingExceptions({ db, access }: Context, days: number): Promise<{ id: number }[]> {
  const warningTime = sql<Date>`end_time - make_interval(days => ${days})`;
  return db
    .updateTable('decision')
    .set({ warned: true })
    .where('organisationId', '=', access.organisationId)
    .where((eb) => eb.and({ state: 'ACTIVE', warned: false }))
    .where(warningTime, '<=', new Date())
    .where('createdTime', '<', sql<Date>`now() - interval '1 day'`)
    .returning('id')
    .execute();
}
