// A scan and its captures are pruned together. They are marked first, so that nobody reads half of their records.
import { sql, type RawBuilder } from 'kysely';
import type { Context } from '../../../context';
import { endedBefore } from './age';

/** How many rows of each table one transaction deletes. Batches of exchanges and screenshots are large. */
const ROWS_AT_ONCE = {
  exchange: 2000,
  exchange_batch: 20,
  packet: 2000,
  ide_log: 2000,
  stack_trace: 500,
  ui_node: 50,
  agent_log: 2000,
};
const TABLES = Object.keys(ROWS_AT_ONCE);

function due({ access }: Context, days: number): RawBuilder<unknown> {
  const holds = TABLES.map((table) => sql`exists (select from ${sql.raw(table)} where scan_id = parent.id)`);
  return sql`scan parent where organisation_id = ${access.organisationId} and parent_id is null and records_pruned_time is null
    and not exists (select from scan where id = parent.id and not ${endedBefore(days)})
    and not exists (select from scan where parent_id = parent.id and not ${endedBefore(days)})
    and (${sql.join(holds, sql` or `)} or exists (select from scan where parent_id = parent.id))`;
}

export async function countDueScans(context: Context, days: number): Promise<number> {
  const { rows } = await sql<{ count: number }>`select count(*)::int from ${due(context, days)}`.execute(
    context.db,
  );
  return rows[0]?.count ?? 0;
}

/** The next that are due, locked against the upload of a capture. */
export async function lockDueScans(
  context: Context,
  days: number,
  afterId: number,
  limit: number,
): Promise<{ id: number }[]> {
  const { rows } = await sql<{ id: number }>`
    select id from ${due(context, days)} and id > ${afterId} order by id limit ${limit} for no key update`.execute(
    context.db,
  );
  return rows;
}

/** Gives those that were still due. */
export async function markScans(context: Context, days: number, ids: number[]): Promise<number[]> {
  const { rows } = await sql<{ id: number; parentId: number | null }>`
    with still as (select array(select id from ${due(context, days)} and id = any(${ids})) as ids)
    update scan set records_pruned_time = now(), is_pruning = true
    where id = any((select ids from still)::integer[]) or parent_id = any((select ids from still)::integer[])
    returning id, parent_id`.execute(context.db);
  return rows.flatMap(({ id, parentId }) => (parentId === null ? id : []));
}

/** An app's scan comes before its captures, whose files would take all of their log lines with them at once. */
export async function nextMarkedScan({ db, access }: Context): Promise<number | undefined> {
  const { rows } = await sql<{ id: number | null }>`
    select min(id) as id from scan where organisation_id = ${access.organisationId} and is_pruning`.execute(
    db,
  );
  return rows[0]?.id ?? undefined;
}

/** Gives whether there may be more. */
export async function deleteSomeRecords({ db, access }: Context, scanId: number): Promise<boolean> {
  // By the line of a finding's request, a later crawl knows to fetch that page again, and so to verify the fix.
  const isUnneeded = sql`url not in (
    select asked from sighting, lateral (select jsonb_path_query_first(evidence, '$[*].request.url') #>> '{}' as asked) request
    where sighting.scan_id = ${scanId} and asked is not null)`;
  for (const [table, limit] of Object.entries(ROWS_AT_ONCE)) {
    const { numAffectedRows } = await sql`
      delete from ${sql.raw(table)} where ctid = any(array(
        select ctid from ${sql.raw(table)} where organisation_id = ${access.organisationId} and scan_id = ${scanId}
          and ${table === 'exchange' ? isUnneeded : sql`true`} limit ${limit}))`.execute(db);
    if (Number(numAffectedRows) === limit) return true;
  }
  return false;
}

/** A capture's own files go last. */
export async function finishScan({ db, access }: Context, scanId: number): Promise<void> {
  const ours = sql`organisation_id = ${access.organisationId}`;
  const { rows } = await sql<{ id: number }>`
    select file_id as id from scan where ${ours} and id = ${scanId} and parent_id is not null and file_id is not null
    union select file_id from scan_file where ${ours} and scan_id = ${scanId} and role = 'packets'`.execute(
    db,
  );
  await sql`
    update scan set is_pruning = false, file_id = case when parent_id is null then file_id end
    where ${ours} and id = ${scanId}`.execute(db);
  await sql`delete from file where ${ours} and id = any(${rows.map(({ id }) => id)})`.execute(db);
}
