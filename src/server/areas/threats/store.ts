import { sql, type RawBuilder } from 'kysely';
import type { RiskRating } from '@/domain/risk';
import { visible, type Access } from '../../access';
import type { Context } from '../../context';
import { containsText, fetchIdPage, fetchWindow, type Page, type Paging } from '../../db/paging';
import { IS_FIRM, IS_STANDING, THREATS_OF_FINDING } from './exposure';
import type { Threat } from './tables';
import { ticketsOfThreat } from './ticket-store';

/** Narrows the assets that count. */
export interface AssetScope {
  assetId?: number | null;
  assetKinds?: string[] | null;
  ownerIds?: number[] | null;
}

export interface ThreatFilter extends Paging, AssetScope {
  /** An id or an alias, in any letter case. */
  threatId?: string;
  searches?: string[] | null;
  exploited?: boolean | null;
  ransomware?: boolean | null;
  certain?: boolean | null;
  minEpss?: number | null;
  riskRatings?: RiskRating[] | null;
}

export interface LiveThreat extends Threat {
  /** Whether any asset is certain to have it. */
  isCertain: boolean;
  /** The software that has it or, where only findings name it, the title of one. */
  subjects: string[];
  firstTime: Date;
  scope: AssetScope;
}

const COLUMNS = sql.raw('id, aliases, title, summary, risk, exploitation, epss, percentile, has_exploit');
const ORDER = sql`exploitation is null, epss desc nulls last, id desc`;

/** The condition that the table's row lies on an asset that counts and may be seen. */
function inScope(
  access: Access,
  { assetId, assetKinds, ownerIds }: AssetScope,
  table: string,
): RawBuilder<boolean> {
  const column = sql.ref(`${table}.assetId`);
  const ofAsset = [
    ...(assetKinds?.length ? [sql`kind = any(${assetKinds})`] : []),
    ...(ownerIds?.length ? [sql`owner_id = any(${ownerIds})`] : []),
  ];
  const assets = sql`select id from asset where ${sql.join([visible(access, 'asset'), ...ofAsset], sql` and `)}`;
  const tests = [
    sql`${sql.ref(`${table}.organisationId`)} = ${access.organisationId}`,
    ...(assetId == null ? [] : [sql`${column} = ${assetId}`]),
    ...(access.ownerIds || ofAsset.length > 0 ? [sql`${column} in (${assets})`] : []),
  ];
  return sql`${sql.join(tests, sql` and `)}`;
}

function conditionsOf(filter: ThreatFilter): RawBuilder<unknown>[] {
  const { exploited, ransomware, certain, minEpss, riskRatings, searches } = filter;
  return [
    sql`true`,
    exploited != null && sql`(exploitation is not null) = ${exploited}`,
    ransomware != null && sql`coalesce(exploitation -> 'byRansomware' = 'true', false) = ${ransomware}`,
    certain != null && sql`is_certain = ${certain}`,
    minEpss != null && sql`epss >= ${minEpss}`,
    riskRatings?.length ? sql`risk = any(${riskRatings})` : false,
    ...(searches ?? []).map((text) => containsText(['words'], text)),
  ].filter((condition) => typeof condition !== 'boolean');
}

/** Those that are live on an asset which the caller may see: the exploited first, then by EPSS. */
export function listThreats({ db, access }: Context, filter: ThreatFilter): Promise<Page<LiveThreat>> {
  const { organisationId } = access;
  const { threatId, assetId, assetKinds, ownerIds } = filter;
  const named =
    threatId === undefined
      ? sql`true`
      : sql`threat_id = any(array(select id from threat where organisation_id = ${organisationId} and
          upper(${threatId}) = any(array(select upper(unnest(aliases || (id collate "default")))))))`;
  // Few versions have flaws, so it is quicker to ask of each whether it is live, unless the assets are fewer still.
  const isNarrow = assetId != null || access.ownerIds || assetKinds?.length || ownerIds?.length;
  const components = sql`live_component component where ${inScope(access, filter, 'component')}`;
  const isLive = isNarrow
    ? sql`software in (select distinct software from ${components})`
    : sql`(select true from ${components} and software = software_verdict.software limit 1)`;
  const live = sql`
    select threat_id, bool_or(is_certain) as is_certain,
      coalesce(array_agg(distinct product) filter (where product is not null), array[min(finding_title)]) as subjects
    from (
      select threat_id, is_certain, product, null as finding_title from threat_match
      where organisation_id = ${organisationId} and ${named} and verdict in (
        select distinct verdict from software_verdict where organisation_id = ${organisationId} and ${isLive})
      union all
      select threat_id, ${IS_FIRM}, null, title from finding_threat join finding on finding.id = finding_id
      where finding_threat.organisation_id = ${organisationId} and ${named}
        and ${inScope(access, filter, 'finding')} and ${IS_STANDING}) reached
    group by threat_id`;
  return fetchWindow(filter, async ({ offset, size }) => {
    const { rows } = await sql<{ count: number } & (Omit<LiveThreat, 'scope'> | { id: null })>`
      with matched as materialized (
        select ${COLUMNS}, first_time, is_certain, subjects from (${live}) live, lateral (
          select *, concat_ws(' ', id, aliases, title, subjects) as words from threat
          where organisation_id = ${organisationId} and id = threat_id offset 0) threat
        where ${sql.join(conditionsOf(filter), sql` and `)})
      select total.count, page.* from (select count(*)::int from matched) total
        left join (select * from matched order by ${ORDER} limit ${size} offset ${offset}) page on true
      order by ${ORDER}`.execute(db);
    const scope = { assetId, assetKinds, ownerIds };
    return {
      count: rows[0]?.count ?? 0,
      rows: rows.flatMap((row) => (row.id === null ? [] : [{ ...row, scope }])),
    };
  });
}

/** One way in which a threat reaches an asset: by a component, or by a finding that names it. */
export interface Exposure {
  assetId: number;
  buildId: number | null;
  findingId: number | null;
  isCertain: boolean;
  subject: string;
  version: string | null;
  port: number | null;
  evidence: string;
  source: string;
  reason: string;
  seenTime: Date;
}

function exposures(access: Access, threatId: string, scope: AssetScope): RawBuilder<Exposure> {
  return sql`
    select asset_id, build_id, null::integer as finding_id, is_certain, product as subject, version, port, evidence,
      source, reason, seen_time
    from threat_match, lateral (
      select software from software_verdict
      where organisation_id = threat_match.organisation_id and verdict = threat_match.verdict offset 0) judged
      join live_component component using (software)
    where threat_match.organisation_id = ${access.organisationId} and threat_id = ${threatId}
      and ${inScope(access, scope, 'component')}
    union all
    select asset_id, null, finding.id, ${IS_FIRM}, title, null, null, message, 'Finding', 'The finding names it.', last_seen_time
    from finding_threat join finding on finding.id = finding_id
    where finding_threat.organisation_id = ${access.organisationId} and threat_id = ${threatId}
      and ${inScope(access, scope, 'finding')} and ${IS_STANDING}`;
}

export interface AssetCounts {
  certain: number;
  possible: number;
}

/** One query for each threat, so that other requests get their turn between them. */
export async function countAssets({ db, access }: Context, { id, scope }: LiveThreat): Promise<AssetCounts> {
  const { rows } = await sql<AssetCounts>`
    select count(*) filter (where is_certain)::int as certain, count(*) filter (where not is_certain)::int as possible
    from (
      select bool_or(is_certain) as is_certain from (${exposures(access, id, scope)}) exposure
      group by asset_id) assets`.execute(db);
  return rows[0] ?? { certain: 0, possible: 0 };
}

export function listExposures(
  { db, access }: Context,
  { id, scope }: LiveThreat,
  paging: Paging,
): Promise<Page<Exposure>> {
  const all = exposures(access, id, scope);
  return fetchWindow(paging, async ({ offset, size }) => {
    const counted = await sql<{ count: number }>`select count(*)::int from (${all}) exposure`.execute(db);
    const { rows } = await sql<Exposure>`
      select * from (${all}) exposure
      order by not is_certain, asset_id, finding_id nulls first, build_id desc, port, subject, version
      limit ${size} offset ${offset}`.execute(db);
    return { count: counted.rows[0]?.count ?? 0, rows };
  });
}

export function listTicketIds(context: Context, id: string, paging: Paging): Promise<Page<{ id: number }>> {
  return fetchIdPage(
    context.db,
    ticketsOfThreat(context, id),
    sql`closed_time is not null, priority, id desc`,
    paging,
  );
}

/** The ids come from findings that the caller may see. */
export async function threatsOfFindings(
  { db, access }: Context,
  findingIds: number[],
): Promise<{ findingId: number; threatId: string }[]> {
  const { rows } = await sql<{ findingId: number; threatId: string }>`
    select distinct finding.id as finding_id, threat_id from finding, lateral (${THREATS_OF_FINDING}) reached
    where organisation_id + 0 = ${access.organisationId} and id = any(${findingIds}) and is_certain`.execute(
    db,
  );
  return rows;
}

export async function threatsByIds({ db, access }: Context, ids: string[]): Promise<Threat[]> {
  const { rows } = await sql<Threat>`
    select ${COLUMNS} from threat where organisation_id = ${access.organisationId} and id = any(${ids})`.execute(
    db,
  );
  return rows;
}

/** The types of package, such as `maven`, in the live builds that the caller may see. */
export async function ecosystemsInUse({ db, access }: Context): Promise<string[]> {
  const { rows } = await sql<{ type: string }>`
    select distinct substring(purl from '^pkg:([a-z]+)/') as type from live_build, lateral (
      select purl from component where build_id = live_build.id and purl is not null offset 0) libraries
    where ${inScope(access, {}, 'liveBuild')}`.execute(db);
  return rows.map(({ type }) => type);
}
