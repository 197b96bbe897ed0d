import { sql } from 'kysely';
import { spellingsOf } from '@/domain/asset-query/condition';
import { PARENT_FILTERS, type CandidateFilter } from '@/domain/candidate-filter';
import { CANDIDATE_TYPES, type CandidateType } from '@/domain/discovery';
import { Refusal } from '@/domain/errors';
import { fold, squash } from '@/domain/fold';
import type { OwnershipType } from '@/domain/ownership';
import { CANDIDATE_STATES, CANDIDATE_TYPE_LABELS, type CandidateState } from '@/domain/potential-node';
import { visible } from '../../access';
import type { Context } from '../../context';
import { containsText, escapeLike } from '../../db/paging';
import { either, type Test } from '../assets/search/text-test';
import { meetsFilter } from '../assets/search/to-sql';

const MAX_VALUES = 1000;

type Part = Test | undefined | false;

const allOf = (parts: Part[]): Test => sql`(${sql.join([sql`true`, ...parts.filter(Boolean)], sql` and `)})`;
const not = (part: Part): Part => part && sql`(${part}) is not true`;
const given = <Value>(values: Value[] | null | undefined, test: (values: Value[]) => Test): Part =>
  values?.length ? test(values) : undefined;
const bound = (column: string, operator: string, value: unknown): Part =>
  value != null && sql`${sql.raw(column)} ${sql.raw(operator)} ${value}`;

function named(text: string): Test {
  const patterns = (/[:/]/.test(text) ? spellingsOf(text) : [fold(text)]).map(
    (one) => `%${escapeLike(one).replaceAll('*', '%')}%`,
  );
  return either(patterns.map((pattern) => sql`name like ${pattern} or alias like ${pattern}`));
}

function typeNamed(text: string): CandidateType {
  const type = CANDIDATE_TYPES.find((one) =>
    [one, squash(CANDIDATE_TYPE_LABELS[one])].includes(squash(text)),
  );
  if (!type) throw new Refusal(`"${text}" is not a type of candidate. Use ${CANDIDATE_TYPES.join(', ')}.`);
  return type;
}

const ofType = (types: string[]): Test => sql`type = any(${types.map(typeNamed)})`;

function hasRecord(list: string, columns: string[], wanted: Partial<Record<string, string | null>>[]): Test {
  const tests = wanted.map((record) =>
    allOf(
      columns.map((column) => {
        const text = record[column];
        if (!text) return undefined;
        return column === 'record'
          ? sql`upper(one.record) = upper(${text})`
          : containsText([`one.${column}`], text);
      }),
    ),
  );
  return sql`exists (select from jsonb_to_recordset(records -> ${sql.lit(list)})
    as one(${sql.raw(columns.map((column) => `${column} text`).join())}) where ${either(tests)})`;
}

function statesOf({ states, nodeIds, ownershipTypes }: CandidateFilter): readonly CandidateState[] {
  if (states?.length) return states;
  if (nodeIds?.length) return CANDIDATE_STATES;
  return ownershipTypes?.includes('REJECTED') ? ['PENDING', 'REJECTED'] : ['PENDING'];
}

async function parentTest(context: Context, filter: CandidateFilter): Promise<Part> {
  const entries = PARENT_FILTERS.map((name) => [name, filter[name]] as const).filter(([, value]) =>
    Array.isArray(value) ? value.length > 0 : value,
  );
  if (entries.length === 0) return undefined;
  const test = await meetsFilter(context, Object.fromEntries(entries));
  const { rows } = await sql<{
    keys: string[];
  }>`select array(select key from asset where ${test}) as keys`.execute(context.db);
  return hangsFrom(rows[0]?.keys ?? []);
}

/** The database hashes the keys here, which it would not for `&&`. */
export const hangsFrom = (keys: string[]): Test =>
  sql`exists (select from unnest(parents) as parent where parent = any(${keys}))`;

/** The condition on a row of `potential_node`: the caller may see it, and it meets the filter. */
export async function candidateCondition(context: Context, filter: CandidateFilter): Promise<Test> {
  if (Object.values(filter).flat().length > MAX_VALUES)
    throw new Refusal(`A search may have at most ${MAX_VALUES} values.`);
  if ((filter.limit ?? 1) < 1) throw new Refusal('The limit must be at least 1.');
  const owned = (test: Test): Test =>
    sql`owner_id in (select id from owner where organisation_id = ${context.access.organisationId} and ${test})`;
  const ownedBy = (names: string[]): Test => owned(sql`folded_name = any(${names.map(fold)})`);
  const classed = (types: OwnershipType[]): Test =>
    sql`case when state = 'REJECTED' then ${types.includes('REJECTED')} else ${owned(sql`ownership_type = any(${types})`)} end`;
  const owners = [
    given(filter.ownerIds, (ids) => sql`owner_id = any(${ids})`),
    given(filter.ownerNames, ownedBy),
  ];
  const test = allOf([
    visible(context.access, 'potentialNode'),
    sql`state in (${sql.join(statesOf(filter))})`,
    given(filter.nodeIds, (ids) => sql`id = any(${ids})`),
    given(filter.nodeKeys, (keys) => sql`name = any(${keys.flatMap(spellingsOf)})`),
    ...(filter.searches ?? []).map(named),
    ...(filter.excludeSearches ?? []).filter(fold).map((text) => not(named(text))),
    given(filter.nodeTypes, ofType),
    not(given(filter.excludeNodeTypes, ofType)),
    given(
      owners.filter((one): one is Test => Boolean(one)),
      either,
    ),
    not(given(filter.excludeOwnerNames, ownedBy)),
    given(filter.ownershipTypes, classed),
    not(given(filter.excludeOwnershipTypes, classed)),
    bound('(third_party is not null)', '=', filter.thirdParty),
    bound('score', '>=', filter.minScore),
    bound('score', '<=', filter.maxScore),
    bound('cardinality(ancestors)', '<=', filter.depth),
    bound('created_time', '>=', filter.createdAfter),
    bound('created_time', '<', filter.createdBefore),
    bound('last_seen_time', '>=', filter.lastSeenAfter),
    bound('last_seen_time', '<', filter.lastSeenBefore),
    bound('records_time', '>=', filter.dnsRecordModifiedAfter),
    bound('records_time', '<', filter.dnsRecordModifiedBefore),
    given(filter.dnsRecords, (wanted) => hasRecord('dnsRecords', ['record', 'value'], wanted)),
    given(filter.whoisRecords, (wanted) => hasRecord('whois', ['org', 'address', 'email'], wanted)),
    await parentTest(context, filter),
  ]);
  if (filter.limit == null) return test;
  return sql`id in (select id from potential_node where ${test} order by score desc, id desc limit ${filter.limit})`;
}
