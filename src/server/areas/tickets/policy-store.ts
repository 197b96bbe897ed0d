import { DEFAULT_POLICY, type RemediationPolicy } from '@/domain/remediation-policy';
import type { Context } from '../../context';
import { json } from '../../db/json';
import { lockUntilCommit } from '../../db/lock';

export async function readPolicy({ db, access }: Context): Promise<RemediationPolicy> {
  const stored = await db
    .selectFrom('remediationPolicy')
    .select('settings')
    .where('organisationId', '=', access.organisationId)
    .executeTakeFirst();
  return { ...DEFAULT_POLICY, ...stored?.settings };
}

/** Whatever moves findings between tickets, or changes the rules for it, takes turns. Call it before locking a ticket. */
export async function lockPolicy(context: Context): Promise<RemediationPolicy> {
  const { db, access } = context;
  await lockUntilCommit(db, 'grouping', access.organisationId);
  return readPolicy(context);
}

export async function writePolicy({ db, access }: Context, policy: RemediationPolicy): Promise<void> {
  const settings = json(policy);
  await db
    .insertInto('remediationPolicy')
    .values({ organisationId: access.organisationId, settings })
    .onConflict((conflict) => conflict.column('organisationId').doUpdateSet({ settings }))
    .execute();
}
