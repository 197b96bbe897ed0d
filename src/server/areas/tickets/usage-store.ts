import { sql, type RawBuilder } from 'kysely';
import { can, visible } from '../../access';
import type { Context } from '../../context';

export interface Usage {
  id: number;
  count: number;
}

async function countTickets(
  { db, access }: Context,
  table: string,
  column: string,
  ids: number[],
  only: RawBuilder<unknown>,
): Promise<Usage[]> {
  if (!can(access, 'READ')) return [];
  const { rows } = await sql<Usage>`
    select ${sql.ref(column)} as id, count(*)::int from ${sql.table(table)} join ticket on ticket.id = ticket_id
    where ${visible(access, 'ticket')} and ${sql.ref(column)} = any(${ids}) and ${only} group by 1`.execute(
    db,
  );
  return rows;
}

export function countsOfTags(context: Context, tagIds: number[]): Promise<Usage[]> {
  return countTickets(context, 'ticketTag', 'tagId', tagIds, sql`true`);
}

export function openCountsOfAssets(context: Context, assetIds: number[]): Promise<Usage[]> {
  return countTickets(context, 'ticketAsset', 'assetId', assetIds, sql`closed_time is null`);
}
