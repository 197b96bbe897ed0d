import { sql, type Updateable } from 'kysely';
import { PUBLIC_ZONE } from '@/domain/asset';
import type { Lead } from '@/domain/discovery';
import { RUNNING_STATUSES } from '@/domain/job';
import { visible } from '../../access';
import type { Context } from '../../context';
import { json } from '../../db/json';
import { fetchPage, type Page, type Paging } from '../../db/paging';
import type { Tables } from '../../db/tables';
import type { Job } from '../../queue/tables';
import type { Run } from './tables';

const RUNS_KEPT = 100;

export async function insertRun(
  { db, access }: Context,
  values: Pick<Run, 'jobId' | 'trigger'>,
): Promise<Run> {
  const { organisationId, userId } = access;
  await sql`delete from discovery_run where id in (
    select id from discovery_run where organisation_id = ${organisationId} order by id desc offset ${RUNS_KEPT - 1})`.execute(
    db,
  );
  return db
    .insertInto('discoveryRun')
    .values({ ...values, organisationId, userId, sources: json([]) })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function patchRun(
  { db, access }: Context,
  id: number,
  change: Updateable<Tables['discoveryRun']>,
): Promise<void> {
  await db
    .updateTable('discoveryRun')
    .set(change)
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .execute();
}

/** A run's report names hosts, so someone who sees only some owners' assets sees only their own runs. */
export function pageOfRuns({ db, access }: Context, paging: Paging): Promise<Page<Run>> {
  const runs = db
    .selectFrom('discoveryRun')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .orderBy('id', 'desc');
  return fetchPage(access.ownerIds ? runs.where('userId', '=', access.userId) : runs, paging);
}

export function runningJob({ db, access }: Context): Promise<Job | undefined> {
  return db
    .selectFrom('discoveryRun')
    .innerJoin('job', 'job.id', 'jobId')
    .selectAll('job')
    .where('discoveryRun.organisationId', '=', access.organisationId)
    .where('job.status', 'in', RUNNING_STATUSES)
    .executeTakeFirst();
}

export interface Seed {
  assetId: number;
  key: string;
}

/** The caller's names, addresses and ranges, the shortest first, less what belongs to others or is run by them. */
export async function seedsOf({ db, access }: Context): Promise<Seed[]> {
  const { rows } = await sql<{ seeds: Seed[] | null }>`
    select json_agg(json_build_object('assetId', id, 'key', name) order by length(name), id) as seeds from asset
    where ${visible(access, 'asset')} and listed and zone = ${PUBLIC_ZONE}
      and (kind in ('domain', 'ipv4', 'ipv6') or subtype = 'network')
      and not exists (select from owner where owner.id = owner_id and ownership_type in ('REJECTED', 'THIRD_PARTY_SERVICE'))
      and (kind = 'domain' or not exists (select from potential_node where asset_id = asset.id and third_party is not null))`.execute(
    db,
  );
  return rows[0]?.seeds ?? [];
}

/** Candidates that came from apps, scans and files. A run checks them, as it cannot find them again by itself. */
export async function leadsOf({ db, access }: Context, limit: number): Promise<Lead[]> {
  const { rows } = await sql<{ leads: Lead[] | null }>`
    select json_agg(lead) as leads from (
      select lead from potential_node
      where ${visible(access, 'potentialNode')} and state = 'PENDING' and lead is not null
      order by last_seen_time limit ${limit}
    ) oldest`.execute(db);
  return rows[0]?.leads ?? [];
}
