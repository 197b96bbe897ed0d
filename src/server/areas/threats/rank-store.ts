// From threats to their assets. A table that has just been filled has no statistics yet, so each step is written as
// a look-up by index.
import { sql } from 'kysely';
import type { Context } from '../../context';
import { IS_FIRM, IS_STANDING } from './exposure';
import type { Sign } from './reach';

export async function idsOfThreats({ db, access }: Context): Promise<string[]> {
  const { rows } = await sql<{ ids: string[] | null }>`
    select json_agg(id) as ids from threat where organisation_id = ${access.organisationId}`.execute(db);
  return rows[0]?.ids ?? [];
}

export type VerdictMatch = [verdict: string, threatId: string, isCertain: boolean];

export async function matchesOf({ db, access }: Context, threatIds: string[]): Promise<VerdictMatch[]> {
  const { rows } = await sql<{ matches: VerdictMatch[] | null }>`
    select json_agg(json_build_array(verdict, threat_id, is_certain)) as matches from threat_match
    where organisation_id = ${access.organisationId} and threat_id = any(${threatIds})`.execute(db);
  return rows[0]?.matches ?? [];
}

/** The assets on which software with each verdict is live. */
export async function assetsOf(
  { db, access }: Context,
  verdicts: string[],
): Promise<{ verdict: string; assetIds: number[] | null }[]> {
  const { rows } = await sql<{ verdict: string; assetIds: number[] | null }>`
    select verdict, (
      select to_json(array_agg(asset_id)) from live_component
      where organisation_id = ${access.organisationId} and software = any(array(
        select software from software_verdict
        where organisation_id = ${access.organisationId} and verdict = wanted.verdict))) as asset_ids
    from unnest(${verdicts}::uuid[]) wanted (verdict)`.execute(db);
  return rows;
}

export async function findingsNaming({ db, access }: Context, threatIds: string[]): Promise<Sign[]> {
  const { rows } = await sql<Sign>`
    select threat_id, is_certain, json_agg(asset_id) as asset_ids from finding_threat, lateral (
      select asset_id, ${IS_FIRM} as is_certain from finding where id = finding_id and ${IS_STANDING} offset 0) standing
    where organisation_id = ${access.organisationId} and threat_id = any(${threatIds})
    group by 1, 2`.execute(db);
  return rows;
}
