import { sql, type RawBuilder } from 'kysely';
import { Refusal } from '@/domain/errors';
import { fold } from '@/domain/fold';
import { visible } from '../../access';
import type { Context } from '../../context';
import { storable } from '../../db/json';
import { either, textTest, type Test } from '../assets/search/text-test';

const MAX_TARGET_LENGTH = 500;

/** A subquery of the assets whose name matches any target. A plain name is searched as it stands, dots and all. */
export async function assetsMatching(context: Context, targets: string[]): Promise<RawBuilder<unknown>> {
  const rows = sql`asset where ${visible(context.access, 'asset')}`;
  const judging = { context, runs: 0, spentMs: 0 };
  const tests: Test[] = [];
  for (const target of targets.map((typed) => storable(typed).trim())) {
    if (target.length > MAX_TARGET_LENGTH)
      throw new Refusal(`A target may be at most ${MAX_TARGET_LENGTH} characters long.`);
    const wanted = /[\\^$*+?()[\]{}|]/.test(target)
      ? ({ operator: '~=', value: target } as const)
      : ({ operator: 'contains', value: fold(target) } as const);
    for (const column of ['name', 'alias'])
      tests.push(await textTest(judging, { column: sql.ref(`asset.${column}`), rows }, wanted));
  }
  return sql`select id from ${rows} and ${either(tests)}`;
}
