import { sql, type RawBuilder, type SqlBool } from 'kysely';

/** The condition that `scan` has ended, and did so more than these days ago. */
export function endedBefore(days: number): RawBuilder<SqlBool> {
  return sql`(scan.progress not in ('not_started', 'in_progress') and scan.landing is null
    and coalesce(scan.end_time, scan.created_time) < now() - make_interval(days => ${days}))`;
}
