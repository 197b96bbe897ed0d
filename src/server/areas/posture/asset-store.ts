import { sql } from 'kysely';
import { visible } from '../../access';
import type { Context } from '../../context';
import { timeOf } from './period';

export interface AssetRisk {
  assetId: number;
  open: number;
  critical: number;
  high: number;
  medium: number;
  overdue: number;
}

/** One critical ticket outranks any number of high ones, and so on down. */
export async function riskiestAssets({ db, access }: Context, limit: number): Promise<AssetRisk[]> {
  const { rows } = await sql<AssetRisk>`
    select asset_id, count(*)::int as open, count(*) filter (where risk = 'CRITICAL')::int as critical,
      count(*) filter (where risk = 'HIGH')::int as high, count(*) filter (where risk = 'MEDIUM')::int as medium,
      count(*) filter (where due_date < now())::int as overdue
    from ticket join ticket_asset on ticket_id = ticket.id
    where ${visible(access, 'ticket')} and closed_time is null and asset_id is not null
    group by asset_id order by critical desc, high desc, medium desc, open desc, asset_id limit ${limit}`.execute(
    db,
  );
  return rows;
}

/** The assets last seen before the day, longest ago first, each with the count of them all. */
export function staleAssets(
  { db, access }: Context,
  day: string,
  limit: number,
): Promise<{ id: number; lastSeenTime: Date | null; count: number }[]> {
  return db
    .selectFrom('asset')
    .select(['id', 'observedTime as lastSeenTime', sql<number>`count(*) over ()::int`.as('count')])
    .where(visible(access, 'asset'))
    .where('listed', '=', true)
    .where('observedTime', '<', new Date(timeOf(day)))
    .orderBy('observedTime')
    .orderBy('id')
    .limit(limit)
    .execute();
}
