import { sql, type RawBuilder } from 'kysely';
import type { AssetKind } from '@/domain/asset';
import { visible, type Access } from '../../access';
import type { Context } from '../../context';
import { containsText } from '../../db/paging';
import type { Component } from '../scans/knowledge-service';
import type { Absence } from './absences';
import { FRONT_RANK, type Judged } from './inquiry';
import type { Subject } from './tables';

/** A subject's code is the rank of what was seen on it or, from this number on, the absence that applies. */
export const FIRST_ABSENCE = FRONT_RANK + 1;

export interface Coded extends Subject {
  code: number;
}

export interface Selection {
  judged: Judged[];
  /** The ids that a finding may name. */
  keys: string[];
  absences: Absence[];
  /** The codes to list, in order. */
  codes: number[];
  search?: string | null;
  offset?: number;
  size?: number;
}

/** The findings that name the flaw, for each subject that has them. Their rank is that of a verdict. */
function findingsNaming({ organisationId }: Access, keys: string[]): RawBuilder<unknown> {
  return sql`
    select finding.asset_id, coalesce(live_build.id, 0) as build_id, (confidence = 'tentative')::int as rank,
      title, source, last_seen_time
    from finding_threat join finding on finding.id = finding_id left join live_build on live_build.asset_id = finding.asset_id
    where finding_threat.organisation_id = ${organisationId} and threat_id = any(${keys})
      and branch = '' and dismissal is distinct from 'FALSE_POSITIVE'
      and coalesce((select bool_or(build_id = live_build.id) from build_finding where finding_id = finding.id), present)`;
}

function subjects({ access }: Context, { judged, keys, absences, search }: Selection): RawBuilder<unknown> {
  const column = <Key extends keyof Judged>(key: Key): Judged[Key][] => judged.map((one) => one[key]);
  const cases = absences.map(({ when }, at) => sql`when ${when} then ${sql.lit(FIRST_ABSENCE + at)}`);
  return sql`
    select asset.id as asset_id, build.id as build_id, asset.name, coalesce(seen.rank, case ${sql.join(cases, sql` `)} end) as code
    from asset
      left join live_build build on build.asset_id = asset.id and build.organisation_id = ${access.organisationId}
      left join (
        select asset_id, build_id, min(rank) as rank from (
          select asset_id, coalesce(build_id, 0) as build_id, rank
          from component join unnest(${column('software')}::uuid[], ${column('evidence')}::text[], ${column('rank')}::int[])
            as judged (software, evidence, rank) using (software, evidence)
          where organisation_id = ${access.organisationId}
          union all select asset_id, build_id, rank from (${findingsNaming(access, keys)}) named
        ) signs group by 1, 2
      ) seen on seen.asset_id = asset.id and seen.build_id = coalesce(build.id, 0)
    where ${visible(access, 'asset')} and asset.listed and asset.kind <> 'node'
      and (asset.owner_id is null or asset.owner_id <> all(array(
        select id from owner where organisation_id = ${access.organisationId} and ownership_type = 'REJECTED')))
      and ${search?.trim() ? containsText(['asset.name', 'asset.alias'], search) : sql`true`}`;
}

/** Judges every subject once, for both the counts of all codes and a window of those wanted. */
export async function codeSubjects(
  context: Context,
  selection: Selection,
): Promise<{ counts: [code: number, count: number][]; rows: Coded[] }> {
  const { codes, offset = 0, size = null } = selection;
  const { rows } = await sql<{ counts: [number, number][]; listed: [number, number | null, number][] }>`
    with subject as materialized (${subjects(context, selection)})
    select array(select array[code, count(*)::int] from subject group by code) as counts,
      array(select array[asset_id, build_id, code] from subject where code = any(${codes}::int[])
        order by array_position(${codes}::int[], code), name, asset_id, build_id desc
        limit ${size} offset ${offset}) as listed`.execute(context.db);
  const { counts = [], listed = [] } = rows[0] ?? {};
  return { counts, rows: listed.map(([assetId, buildId, code]) => ({ assetId, buildId, code })) };
}

export interface Details extends Subject {
  kind: AssetKind;
  key: string;
  zone: string;
  ownerId: number | null;
  ownerName: string | null;
  buildVersion: string | null;
  buildHash: string | null;
  /** Of its last scan. */
  scannedTime: Date | null;
  components: (Pick<Component, 'software' | 'evidence' | 'port'> & { seenTime: string })[];
  /** One that names the flaw, and has the subject's code as its rank. */
  finding: { title: string; source: string; seenTime: string } | null;
  ticketId: number | null;
  ticketKey: string | null;
  rescanId: number | null;
  rescanProblem: string | null;
  isRescanWaiting: boolean;
}

/** In the order given, less those that are gone or hidden by now. `keys` are those of the question. */
export async function detailsOf(
  { db, access }: Context,
  wanted: Coded[],
  keys: string[],
  software: string[],
): Promise<(Details & Coded)[]> {
  const { rows } = await sql<Details & Coded>`
    select wanted.asset_id, wanted.build_id, code, kind, asset.key, zone, asset.owner_id, owner.name as owner_name,
      build.version as build_version, build.hash as build_hash,
      case when build.id is null then asset.observed_time
        else (select max(sealed_time) from scan where build_id = build.id) end as scanned_time,
      array(select jsonb_build_object('software', software, 'evidence', evidence, 'port', port, 'seenTime', seen_time)
        from component where asset_id = asset.id and build_id is not distinct from build.id and software = any(${software}::uuid[])
        order by seen_time desc, port) as components,
      named.finding, opened.id as ticket_id, opened.key as ticket_key, rescan.scan_id as rescan_id, rescan.problem as rescan_problem,
      coalesce(rescan.scan_id is null and rescan.problem is null and job.end_time is null and job.id is not null, false) as is_rescan_waiting
    from unnest(${wanted.map(({ assetId }) => assetId)}::int[], ${wanted.map(({ buildId }) => buildId)}::int[],
        ${wanted.map(({ code }) => code)}::int[]) with ordinality as wanted (asset_id, build_id, code, place)
      join asset on asset.id = wanted.asset_id
      left join owner on owner.id = asset.owner_id
      left join build on build.id = wanted.build_id
      left join (
        select distinct on (1, 2, 3) asset_id, build_id, rank,
          jsonb_build_object('title', title, 'source', source, 'seenTime', last_seen_time) as finding
        from (${findingsNaming(access, keys)}) all_named where asset_id = any(${wanted.map(({ assetId }) => assetId)}::int[])
        order by 1, 2, 3, last_seen_time desc
      ) named on (named.asset_id, named.build_id, named.rank) = (asset.id, coalesce(build.id, 0), code)
      left join lateral (
        select ticket.id, ticket.key from affected_ticket join ticket on ticket.id = ticket_id
        where asset_id = asset.id and question = any(${keys}) and ${visible(access, 'ticket')} limit 1) opened on true
      left join affected_rescan rescan on rescan.asset_id = asset.id and question = ${keys[0]}
        and coalesce(rescan.build_id, 0) = coalesce(build.id, 0)
      left join job on job.id = rescan.job_id
    where ${visible(access, 'asset')} order by place`.execute(db);
  return rows;
}
