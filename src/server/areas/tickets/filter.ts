import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { Refusal } from '@/domain/errors';
import { fold } from '@/domain/fold';
import type { TicketFilter, TicketLists } from '@/domain/ticket-filter';
import { visible } from '../../access';
import type { Context } from '../../context';
import { storable } from '../../db/json';
import { liveInRelease } from './build-store';
import { dateTests } from './date-filter';
import { assetsMatching } from './target-store';

type Test = RawBuilder<SqlBool>;

const MAX_VALUES = 100;

/** The clock stops when a ticket leaves the open statuses. One with no deadline is within it. */
const WITHIN_SLO = sql<SqlBool>`(ticket.due_date is null or coalesce(ticket.closed_time, now()) <= ticket.due_date)`;

const lowered = (texts: string[]): string[] => texts.map((text) => storable(text).trim().toLowerCase());
const folded = (texts: string[]): string[] => texts.map((text) => fold(storable(text).trim()));
const notTrue = (test: Test): Test => sql`(${test}) is not true`;
const notExists = (test: Test): Test => sql`not ${test}`;

function person(column: string, emails: string[]): Test {
  return sql`${sql.ref(column)} = any(array(select id from account where email = any(${lowered(emails)})))`;
}

function onAsset(assets: RawBuilder<unknown>): Test {
  return sql`exists (select from ticket_asset where ticket_id = ticket.id and asset_id in (${assets}))`;
}

function tagged(names?: string[] | null, values?: string[] | null): Test {
  const named = names?.length ? sql`and folded_name = any(${folded(names)})` : sql``;
  const valued = values?.length ? sql`and folded_value = any(${folded(values)})` : sql``;
  return sql`exists (select from ticket_tag join tag on tag.id = tag_id where ticket_id = ticket.id ${named} ${valued})`;
}

/** In the key or the title, or as the key of a ticket that was merged into it. */
function holdsText(organisationId: number, typed: string): Test {
  const text = storable(typed).trim();
  return sql`(strpos(ticket.search_text, lower(${text})) > 0 or ticket.id = (
    select ticket_id from ticket_alias where organisation_id = ${organisationId} and key = upper(${text})))`;
}

async function listTests(context: Context, filter: TicketFilter): Promise<Test[]> {
  const { organisationId } = context.access;
  const tests: Test[] = [];
  async function add(
    name: keyof TicketLists,
    opposite: (test: Test) => Test,
    test: (values: string[]) => Test | Promise<Test>,
  ): Promise<void> {
    const lists = filter as Record<string, string[] | null | undefined>;
    const [wanted, unwanted] = [lists[name], lists[`exclude${name.charAt(0).toUpperCase()}${name.slice(1)}`]];
    if (wanted?.length) tests.push(await test(wanted));
    if (unwanted?.length) tests.push(opposite(await test(unwanted)));
  }
  await add('statuses', notTrue, (values) => sql`ticket.status = any(${values})`);
  await add('priorities', notTrue, (values) => sql`ticket.priority = any(${values})`);
  await add('riskRatings', notTrue, (values) => sql`ticket.risk = any(${values})`);
  await add('assignedEmails', notTrue, (emails) => person('ticket.assigneeId', emails));
  await add('reporterEmails', notTrue, (emails) => person('ticket.reporterId', emails));
  await add('targets', notExists, async (targets) => onAsset(await assetsMatching(context, targets)));
  await add('targetAssetTypes', notExists, (kinds) =>
    onAsset(sql`select id from asset where organisation_id = ${organisationId} and kind = any(${kinds})`),
  );
  await add('scanProfiles', notTrue, (profiles) => sql`ticket.scan_profiles && ${lowered(profiles)}::text[]`);
  // A name and a value must meet in one tag.
  if (filter.tagNames?.length || filter.tagValues?.length)
    tests.push(tagged(filter.tagNames, filter.tagValues));
  if (filter.excludeTagNames?.length) tests.push(notExists(tagged(filter.excludeTagNames)));
  if (filter.excludeTagValues?.length) tests.push(notExists(tagged(null, filter.excludeTagValues)));
  for (const text of filter.searches ?? []) tests.push(holdsText(organisationId, text));
  for (const text of filter.excludeSearches ?? []) tests.push(notTrue(holdsText(organisationId, text)));
  if (filter.target?.trim()) tests.push(onAsset(await assetsMatching(context, [filter.target])));
  return tests;
}

function otherTests({ access }: Context, filter: TicketFilter): Test[] {
  const flags: [boolean | null | undefined, Test][] = [
    [filter.assignedToMe, sql`ticket.assignee_id = ${access.userId}`],
    [filter.reportedByMe, sql`ticket.reporter_id = ${access.userId}`],
    [filter.unassigned, sql`ticket.assignee_id is null`],
    [filter.reopened, sql`ticket.reopen_count > 0`],
    [filter.live, liveInRelease(access)],
    [filter.withinSlo, WITHIN_SLO],
    [filter.hasDeadline, sql`ticket.due_date is not null`],
  ];
  const tests = flags.flatMap(([wanted, test]) => (wanted == null ? [] : [wanted ? test : notTrue(test)]));
  tests.push(...dateTests(access.organisationId, filter));
  if (filter.ticketIds) tests.push(sql`ticket.id = any(${filter.ticketIds})`);
  if (filter.ownerIds?.length) tests.push(sql`ticket.owner_id = any(${filter.ownerIds})`);
  if (filter.assetId != null) tests.push(onAsset(sql`${filter.assetId}::integer`));
  if (filter.scanId != null) {
    tests.push(sql`ticket.id in (
      select ticket_id from ticket_finding join sighting using (finding_id) where scan_id = ${filter.scanId}
      union select ticket_id from ticket_edit where scan_id = ${filter.scanId})`);
  }
  if (filter.knowledgeBaseId) {
    tests.push(sql`ticket.id in (select ticket_id from ticket_finding join finding on finding.id = finding_id
      where finding.organisation_id = ${access.organisationId} and check_id = ${storable(filter.knowledgeBaseId)})`);
  }
  return tests;
}

/** The condition, on the table `ticket`, that a row is visible to the caller and meets every filter. */
export async function ticketCondition(context: Context, ...filters: TicketFilter[]): Promise<Test> {
  const tests = [visible(context.access, 'ticket')];
  for (const filter of filters) {
    const { ticketIds, ownerIds, ...typed } = filter;
    if (Object.values(typed).some((value) => Array.isArray(value) && value.length > MAX_VALUES))
      throw new Refusal(`A filter takes at most ${MAX_VALUES} values.`);
    tests.push(...(await listTests(context, filter)), ...otherTests(context, filter));
  }
  return sql`(${sql.join(tests, sql` and `)})`;
}
