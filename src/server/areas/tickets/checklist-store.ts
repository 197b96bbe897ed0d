import type { Context } from '../../context';
import type { Checklist, ChecklistItem } from './tables';

export function checklistsOfTickets({ db, access }: Context, ticketIds: number[]): Promise<Checklist[]> {
  return db
    .selectFrom('checklist')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .where('ticketId', 'in', ticketIds)
    .orderBy('id')
    .execute();
}

export function findChecklist({ db, access }: Context, id: number): Promise<Checklist | undefined> {
  return db
    .selectFrom('checklist')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .executeTakeFirst();
}

export function insertChecklist(
  { db, access }: Context,
  ticketId: number,
  title: string,
): Promise<Checklist> {
  return db
    .insertInto('checklist')
    .values({ organisationId: access.organisationId, ticketId, title })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function renameChecklist({ db, access }: Context, id: number, title: string): Promise<void> {
  await db
    .updateTable('checklist')
    .set({ title })
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .execute();
}

export async function deleteChecklist({ db, access }: Context, id: number): Promise<void> {
  await db
    .deleteFrom('checklist')
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .execute();
}

export function itemsOfChecklists({ db, access }: Context, checklistIds: number[]): Promise<ChecklistItem[]> {
  return db
    .selectFrom('checklistItem')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .where('checklistId', 'in', checklistIds)
    .orderBy('position')
    .orderBy('id')
    .execute();
}

export type ItemFields = Omit<ChecklistItem, 'id' | 'organisationId'>;

export async function saveItem(
  { db, access }: Context,
  id: number | undefined,
  fields: ItemFields,
): Promise<void> {
  const { organisationId } = access;
  if (id === undefined)
    await db
      .insertInto('checklistItem')
      .values({ ...fields, organisationId })
      .execute();
  else
    await db
      .updateTable('checklistItem')
      .set(fields)
      .where('organisationId', '=', organisationId)
      .where('id', '=', id)
      .execute();
}

export async function deleteItem({ db, access }: Context, id: number): Promise<void> {
  await db
    .deleteFrom('checklistItem')
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .execute();
}
