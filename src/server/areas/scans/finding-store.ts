import { sql, type Insertable, type RawBuilder, type SqlBool } from 'kysely';
import { Refusal } from '@/domain/errors';
import { TICKET_RATINGS } from '@/domain/remediation-policy';
import { RISK_RATINGS, type RiskRating } from '@/domain/risk';
import { MAIN_TRACK } from '@/domain/scan';
import { MANUAL_SOURCE, type TicketStatus } from '@/domain/ticket';
import { visible } from '../../access';
import type { Context } from '../../context';
import { containsText, fetchPage, positionIn, type Page, type Paging } from '../../db/paging';
import type { Tables } from '../../db/tables';
import { localAdvice } from './override-store';
import type { StoredFinding } from './tables';

/** A finding as one scan saw it, or as it was last seen. */
export type Vulnerability = StoredFinding & {
  status: TicketStatus;
  /** What staff wrote in place of its check's advice. */
  localAdvice: string | null;
};

export interface FindingFilter extends Paging {
  vulnerabilityId?: number | null;
  findingIds?: number[];
  knowledgeBaseId?: string | null;
  riskRatings?: RiskRating[] | null;
  statuses?: TicketStatus[] | null;
  searches?: string[] | null;
  inLibrary?: boolean | null;
}

/** Which findings: those that a scan saw, those of a ticket, one alone, or the main line's on an asset or (null) on all. */
export type FindingScope =
  | { scanId: number }
  | { ticketId: number }
  | { findingId: number }
  | { assetId: number | null };

/** A finding follows its ticket, except where it has been dismissed or proved gone on its own. */
export const findingStatus = sql<TicketStatus>`coalesce(
  finding.dismissal,
  case when not finding.present then 'FIXED_VERIFIED' end,
  (select status from ticket join ticket_finding on ticket_finding.ticket_id = ticket.id
    where finding_id = finding.id and status in ('REOPEN', 'FIXED', 'CLOSED')),
  'OPEN')`;

function within(scope: FindingScope): RawBuilder<SqlBool> {
  if ('scanId' in scope) return sql`sighting.scan_id = ${scope.scanId}`;
  if ('findingId' in scope) return sql`finding.id = ${scope.findingId}`;
  if ('assetId' in scope && scope.assetId === null) return sql`finding.branch = ${MAIN_TRACK.branch}`;
  if ('assetId' in scope)
    return sql`finding.asset_id = ${scope.assetId} and finding.branch = ${MAIN_TRACK.branch}`;
  return sql`finding.id in (select finding_id from ticket_finding where ticket_id = ${scope.ticketId})`;
}

export function listFindings(
  { db, access }: Context,
  scope: FindingScope,
  filter: FindingFilter,
): Promise<Page<Vulnerability>> {
  const inScan = 'scanId' in scope;
  const sight = inScan ? 'sighting' : 'finding';
  // A scan shows its own rating. Elsewhere a person's comes first.
  const risk = inScan ? sql.ref('sighting.risk') : sql`coalesce(finding.custom_risk, finding.risk)`;
  let query = db
    .selectFrom('finding')
    .innerJoin('asset', 'asset.id', 'finding.assetId')
    .$if(inScan, (all) => all.innerJoin('sighting', 'sighting.findingId', 'finding.id'))
    .selectAll('finding')
    // These come after the finding's own columns of the same names, and so replace them.
    .select(
      ['risk', 'confidence', 'message', 'evidence'].map((column) => sql.ref(`${sight}.${column}`).as(column)),
    )
    .select([findingStatus.as('status'), localAdvice.as('localAdvice')])
    .where(visible(access, 'asset'))
    .where(within(scope))
    .$castTo<Vulnerability>();
  if (filter.vulnerabilityId != null) query = query.where('finding.id', '=', filter.vulnerabilityId);
  if (filter.findingIds) query = query.where('finding.id', '=', sql<number>`any(${filter.findingIds})`);
  if (filter.knowledgeBaseId) query = query.where('finding.checkId', '=', filter.knowledgeBaseId);
  if (filter.riskRatings?.length) query = query.where(risk, 'in', filter.riskRatings);
  if (filter.statuses?.length) query = query.where(findingStatus, 'in', filter.statuses);
  if (filter.inLibrary != null)
    query = query.where('finding.library', filter.inLibrary ? 'is not' : 'is', null);
  for (const text of filter.searches ?? [])
    query = query.where(containsText(['finding.title', 'finding.library', `${sight}.message`], text));
  if (!inScan) query = query.orderBy('finding.present', 'desc');
  query = query
    .orderBy(sql`array_position(${RISK_RATINGS}::text[], ${risk})`)
    .orderBy('finding.checkId')
    .orderBy(sql`finding.library nulls first`)
    .orderBy('finding.id');
  return fetchPage(query, filter);
}

export interface FindingGroup {
  scanId: number;
  checkId: string;
  title: string;
  risk: RiskRating;
  count: number;
  /** How many of them lie in libraries, and in which. */
  libraryCount: number;
  libraries: string[];
  falsePositives: number;
}

/** Each scan's findings by check and rating, worst first. */
export function groupsOfScans({ db, access }: Context, scanIds: number[]): Promise<FindingGroup[]> {
  return db
    .selectFrom('sighting')
    .innerJoin('finding', 'finding.id', 'sighting.findingId')
    .select([
      'scanId',
      'checkId',
      'sighting.risk',
      sql<string>`min(title)`.as('title'),
      sql<number>`count(*)::int`.as('count'),
      sql<number>`count(library)::int`.as('libraryCount'),
      sql<string[]>`coalesce(array_agg(distinct library) filter (where library is not null), '{}')`.as(
        'libraries',
      ),
      sql<number>`count(*) filter (where dismissal = 'FALSE_POSITIVE')::int`.as('falsePositives'),
    ])
    .where('sighting.organisationId', '=', access.organisationId)
    .where('scanId', 'in', scanIds)
    .groupBy(['scanId', 'checkId', 'sighting.risk'])
    .orderBy(positionIn(RISK_RATINGS, 'sighting.risk'))
    .orderBy('checkId')
    .execute();
}

export async function getFinding({ db, access }: Context, id: number): Promise<Vulnerability> {
  const finding = await db
    .selectFrom('finding')
    .innerJoin('asset', 'asset.id', 'finding.assetId')
    .selectAll('finding')
    .select([findingStatus.as('status'), localAdvice.as('localAdvice')])
    .where(visible(access, 'asset'))
    .where('finding.id', '=', id)
    .executeTakeFirst();
  if (!finding) throw new Refusal('Finding not found', 'NOT_FOUND');
  return finding;
}

export type NewFinding = Omit<Insertable<Tables['finding']>, 'organisationId'>;

export async function insertFinding({ db, access }: Context, finding: NewFinding): Promise<number> {
  const values = { ...finding, organisationId: access.organisationId };
  return (await db.insertInto('finding').values(values).returning('id').executeTakeFirstOrThrow()).id;
}

export async function deleteManualFindings({ db, access }: Context, findingIds: number[]): Promise<void> {
  await db
    .deleteFrom('finding')
    .where('organisationId', '=', access.organisationId)
    .where('source', '=', MANUAL_SOURCE)
    .where('id', '=', sql<number>`any(${findingIds})`)
    .execute();
}

export async function backdateFindings(
  { db, access }: Context,
  times: { findingId: number; time: Date }[],
): Promise<void> {
  const ids = times.map(({ findingId }) => findingId);
  await sql`
    update finding set first_seen_time = least(first_seen_time,
      (${times.map(({ time }) => time.toISOString())}::timestamptz[])[array_position(${ids}::int[], id)])
    where organisation_id + 0 = ${access.organisationId} and id = any(${ids})`.execute(db);
}

/** How many of each scan's findings are now an exception or a false positive. */
export function dismissedCounts(
  { db, access }: Context,
  scanIds: number[],
): Promise<{ scanId: number; count: number }[]> {
  return db
    .selectFrom('sighting')
    .innerJoin('finding', 'finding.id', 'sighting.findingId')
    .select(['scanId', sql<number>`count(*)::int`.as('count')])
    .where('sighting.organisationId', '=', access.organisationId)
    .where('scanId', 'in', scanIds)
    .where('sighting.risk', 'in', TICKET_RATINGS)
    .where('dismissal', 'is not', null)
    .groupBy('scanId')
    .execute();
}
