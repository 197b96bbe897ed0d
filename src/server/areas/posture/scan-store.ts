import { sql } from 'kysely';
import { RISK_RATINGS, type RiskRating } from '@/domain/risk';
import type { Context } from '../../context';
import { positionIn } from '../../db/paging';
import { visibleScans } from '../scans/scan-service';
import { timeOf, type Span } from './period';

export interface ScanCounts {
  day: string;
  count: number;
  failed: number;
  risk: RiskRating | null;
}

/** Days without a scan are left out. */
export async function countScansByDay({ db, access }: Context, { start, end }: Span): Promise<ScanCounts[]> {
  const { rows } = await sql<ScanCounts>`
    select (created_time at time zone 'UTC')::date::text as day, count(*)::int,
      count(*) filter (where progress = 'error')::int as failed,
      (${RISK_RATINGS}::text[])[min(${positionIn(RISK_RATINGS, 'risk')})] as risk
    from scan where ${visibleScans(access)} and created_time >= ${timeOf(start)} and created_time < ${timeOf(end)}
    group by 1 order by 1`.execute(db);
  return rows;
}
