// Tests of a text column. Regular expressions and versions are judged here, never by the database.
import { setImmediate as breathe } from 'node:timers/promises';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { RE2JS } from 're2js';
import { compareVersions, QUERY_LIMITS, type Condition } from '@/domain/asset-query/query';
import { messageOf, Refusal } from '@/domain/errors';
import type { Context } from '../../../context';
import { escapeLike } from '../../../db/paging';
import { outlinePattern } from './like';

const SLICE_MS = 15;
const MAX_JUDGING_MS = 5000;
const MAX_PROGRAM_SIZE = 2000;
const SHORT_LIST = 100;

export type Test = RawBuilder<SqlBool>;

export interface TextColumn {
  column: RawBuilder<unknown>;
  /** `table where …`: the organisation's rows that have the column. */
  rows: RawBuilder<unknown>;
  /** Whether many rows share a value, as with versions. Names of assets do not. */
  repeats?: boolean;
}

/** One search's use of the judge. */
export interface Judging {
  context: Context;
  runs: number;
  spentMs: number;
}

export const either = (tests: Test[]): Test =>
  tests.length > 0 ? sql`(${sql.join(tests, sql` or `)})` : sql`false`;

async function judged(
  judging: Judging,
  { column, rows, repeats }: TextColumn,
  candidate: Test,
  accepts: (value: string) => boolean,
): Promise<Test> {
  if (++judging.runs > 3 * QUERY_LIMITS.patterns)
    throw new Refusal('This search has too many regular expressions.');
  // Folded text has no line break, and one long value travels much faster than many rows.
  const { rows: found } = await sql<{ text: string | null }>`
    select string_agg(value, chr(10)) as text
    from (select ${sql.raw(repeats ? 'distinct' : '')} ${column} as value from ${rows} and ${candidate}) found`.execute(
    judging.context.db,
  );
  const accepted: string[] = [];
  const rejected: string[] = [];
  let sliceStart = performance.now();
  for (const value of new Set(found[0]?.text?.split('\n'))) {
    (accepts(value) ? accepted : rejected).push(value);
    if (performance.now() - sliceStart < SLICE_MS) continue;
    judging.spentMs += performance.now() - sliceStart;
    if (judging.spentMs > MAX_JUDGING_MS)
      throw new Refusal(
        `The regular expression took over ${MAX_JUDGING_MS / 1000} s. Make it simpler, or add plain text to it.`,
      );
    await breathe();
    sliceStart = performance.now();
  }
  const among = (values: string[]): Test =>
    values.length > 0 ? sql`${column} = any(string_to_array(${values.join('\n')}, chr(10)))` : sql`false`;
  // A short list of what does match can be looked up in an index, and the planner knows what to expect of it.
  return accepted.length <= Math.max(rejected.length, SHORT_LIST)
    ? among(accepted)
    : sql`(${candidate} and not ${among(rejected)})`;
}

function compile(pattern: string): RE2JS {
  let compiled: RE2JS;
  try {
    compiled = RE2JS.compile(pattern, RE2JS.CASE_INSENSITIVE);
  } catch (error) {
    throw new Refusal(`"${pattern}" is not a regular expression (${messageOf(error)}).`);
  }
  if (compiled.programSize() > MAX_PROGRAM_SIZE)
    throw new Refusal(`"${pattern}" repeats too much. Lower its counts.`);
  return compiled;
}

export async function textTest(
  judging: Judging,
  target: TextColumn,
  { operator, value }: Pick<Condition, 'operator' | 'value'>,
): Promise<Test> {
  const { column } = target;
  const text = String(value);
  if (operator === '=') return sql`${column} = ${text}`;
  if (operator === 'contains') return sql`${column} like ${`%${escapeLike(text)}%`}`;
  if (operator !== '~=') {
    const sign = operator === '<' ? -1 : 1;
    return judged(
      judging,
      target,
      sql`${column} is not null`,
      (one) => compareVersions(one, text) * sign > 0,
    );
  }
  const pattern = compile(text);
  const { likes, exact } = outlinePattern(text);
  const candidate = either(likes.map((like) => sql`${column} like ${like}`));
  return exact ? candidate : judged(judging, target, candidate, (one) => pattern.test(one));
}
