import type { Context } from '../../context';
import { withOwnersBelow } from './member-service';

/** A context with the permissions that a user has now, for work that they set up earlier. */
export async function actingFor(context: Context, userId: number, trail: string[]): Promise<Context> {
  const { organisationId } = context.access;
  const member = await context.db
    .selectFrom('membership')
    .select(['role', 'ownerIds'])
    .where('organisationId', '=', organisationId)
    .where('userId', '=', userId)
    .executeTakeFirst();
  const access = { organisationId, userId, role: null, ownerIds: [], ...member };
  return withOwnersBelow({ ...context, access, cause: { userId, trail } });
}

/** The same permissions, in the name of Glacis: the user is not told of each job and scan as if they had clicked. */
export function unattended(context: Context): Context {
  return { ...context, access: { ...context.access, userId: null } };
}
