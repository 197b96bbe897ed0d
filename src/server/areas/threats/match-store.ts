// `organisation_id + 0` keeps the planner from walking all of an organisation's rows in place of the few wanted.
import { sql } from 'kysely';
import type { Worded } from '@/domain/threat';
import type { Software } from '@/scan/advisories/software';
import type { Context } from '../../context';
import { json } from '../../db/json';
import { lockUntilCommit } from '../../db/lock';
import { IS_FIRM, IS_STANDING } from './exposure';
import type { Sign } from './reach';
import type { Match, Threat } from './tables';

/** An organisation's threats are written in turn. */
export async function lockThreats({ db, access }: Context): Promise<void> {
  await lockUntilCommit(db, 'threats', access.organisationId);
}

export async function idsOfAssets({ db, access }: Context, scanId?: number): Promise<number[]> {
  const { rows } = await sql<{ ids: number[] | null }>`
    select json_agg(id) as ids from (${
      scanId === undefined
        ? sql`select id from asset where organisation_id = ${access.organisationId}`
        : sql`select asset_id as id from scan_asset where scan_id = ${scanId} and organisation_id + 0 = ${access.organisationId}`
    } order by 1) ours`.execute(db);
  return rows[0]?.ids ?? [];
}

export async function idsOfFindings({ db, access }: Context, scanId?: number): Promise<number[]> {
  const { rows } = await sql<{ ids: number[] | null }>`
    select json_agg(id) as ids from (${
      scanId === undefined
        ? sql`select id from finding where organisation_id = ${access.organisationId}`
        : sql`select finding_id as id from sighting where scan_id = ${scanId} and organisation_id + 0 = ${access.organisationId}`
    }) ours`.execute(db);
  return rows[0]?.ids ?? [];
}

export type Naming = Worded & { id: number; known: string[] };

/** Those of the findings that mention a CVE, or once did. */
export async function findingsNamingCves({ db, access }: Context, ids: number[]): Promise<Naming[]> {
  const { rows } = await sql<Naming>`
    select id, check_id, title, message, description, known,
      jsonb_path_query_array(evidence, '$[*] ? (@.kind == "table")') as evidence
    from finding, lateral (select array(select threat_id from finding_threat where finding_id = finding.id) as known) named
    where organisation_id + 0 = ${access.organisationId} and id = any(${ids})
      and (known <> '{}' or concat(check_id, title, message, description, evidence) ~* 'cve-[0-9]')`.execute(
    db,
  );
  return rows;
}

export async function saveFindingThreats(
  { db, access }: Context,
  findings: { id: number; cves: string[] }[],
): Promise<void> {
  const ids = findings.map(({ id }) => id);
  await sql`delete from finding_threat
    where organisation_id + 0 = ${access.organisationId} and finding_id = any(${ids})`.execute(db);
  await sql`
    insert into finding_threat
    select ${access.organisationId}, id, unnest(cves) from jsonb_to_recordset(${json(findings)}) as given (id integer, cves text[])
    where id = any(array(select id from finding where id = any(${ids}) for key share))`.execute(db);
}

/** A piece of software, and the assets on which it is live. */
type Presence = [software: string, assetIds: number[] | null];

/** Builds that are not live are judged too, so that one is flagged as soon as it becomes so. */
export async function softwareOf({ db, access }: Context, assetIds: number[]): Promise<Presence[]> {
  const { rows } = await sql<{ software: Presence[] | null }>`
    select json_agg(json_build_array(software, asset_ids)) as software from (
      select software,
        array_agg(asset_id) filter (where build_id is null or exists (select from live_build where id = build_id)) as asset_ids
      from component where organisation_id + 0 = ${access.organisationId} and asset_id = any(${assetIds})
      group by software) seen`.execute(db);
  return rows[0]?.software ?? [];
}

export interface JudgedSoftware extends Software {
  software: string;
  verdict: string | null;
}

export async function describeSoftware({ db, access }: Context, keys: string[]): Promise<JudgedSoftware[]> {
  const { rows } = await sql<JudgedSoftware>`
    select wanted.software, one.*, (
      select verdict from software_verdict where organisation_id = ${access.organisationId} and software = wanted.software)
    from unnest(${keys}::uuid[]) wanted (software), lateral (
      select name, version, purl, case when build_id is null then evidence end as banner from component
      where organisation_id = ${access.organisationId} and software = wanted.software limit 1) one`.execute(
    db,
  );
  return rows;
}

/** For each threat that their findings name, the assets on which such a finding stands. */
export async function threatsNamedOn({ db, access }: Context, assetIds: number[]): Promise<Sign[]> {
  const { rows } = await sql<Sign>`
    select threat_id, ${IS_FIRM} as is_certain, json_agg(asset_id) filter (where ${IS_STANDING}) as asset_ids
    from finding, lateral (select threat_id from finding_threat where finding_id = finding.id offset 0) named
    where organisation_id + 0 = ${access.organisationId} and asset_id = any(${assetIds})
      and exists (select from finding_threat where organisation_id = ${access.organisationId})
    group by 1, 2`.execute(db);
  return rows;
}

export type StoredThreat = Pick<Threat, 'id' | 'aliases' | 'title' | 'risk'> & { digest: string };

export function storedThreats({ db, access }: Context, ids: string[]): Promise<StoredThreat[]> {
  return db
    .selectFrom('threat')
    .select(['id', 'aliases', 'title', 'risk', 'digest'])
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', sql<string>`any(${ids})`)
    .execute();
}

export async function saveThreats(
  { db, access }: Context,
  threats: (Threat & { digest: string })[],
): Promise<void> {
  const columns = 'aliases, title, summary, risk, exploitation, epss, percentile, has_exploit, digest';
  await sql`
    insert into threat (organisation_id, id, ${sql.raw(columns)})
    select ${access.organisationId}, * from jsonb_to_recordset(${json(threats)}) as given (
      id text, aliases text[], title text, summary text, risk text, exploitation jsonb, epss double precision,
      percentile double precision, "hasExploit" boolean, digest text)
    on conflict (organisation_id, id) do update
    set (${sql.raw(columns)}) = (${sql.raw(columns.replace(/\w+/g, 'excluded.$&'))})`.execute(db);
}

export async function saveVerdicts(
  { db, access }: Context,
  pointers: { software: string; verdict: string | null }[],
  matches: (Match & { verdict: string })[],
): Promise<void> {
  const { organisationId } = access;
  await sql`
    with given as (
      select * from jsonb_to_recordset(${json(pointers)}) as given (software uuid, verdict uuid)
    ), matched as (
      insert into threat_match (organisation_id, verdict, threat_id, is_certain, product, source, reason)
      select ${organisationId}, * from jsonb_to_recordset(${json(matches)}) as match (
        verdict uuid, "threatId" text, "isCertain" boolean, product text, source text, reason text)
      on conflict do nothing
    ), cleared as (
      delete from software_verdict where organisation_id = ${organisationId}
        and software = any(array(select software from given where verdict is null))
    )
    insert into software_verdict select ${organisationId}, * from given where verdict is not null
    on conflict (organisation_id, software) do update set verdict = excluded.verdict`.execute(db);
}

/** Removes up to that many rows of each kind that nothing leads to. Whether there were any. */
export async function sweepVerdicts({ db, access }: Context, limit: number): Promise<boolean> {
  const { organisationId } = access;
  const { rows } = await sql<{ any: boolean }>`
    with unseen as (
      delete from software_verdict where ctid = any(array(
        select ctid from software_verdict own where organisation_id = ${organisationId} and (
          select true from component where organisation_id = ${organisationId} and software = own.software limit 1) is null
        limit ${limit})) returning 1
    ), unused as (
      delete from threat_match where ctid = any(array(
        select ctid from threat_match where organisation_id = ${organisationId} and verdict = any(array(
          select verdict from threat_match where organisation_id = ${organisationId}
          except select verdict from software_verdict where organisation_id = ${organisationId}))
        limit ${limit})) returning 1
    )
    select exists (select from unseen) or exists (select from unused) as "any"`.execute(db);
  return rows[0]?.any ?? false;
}
