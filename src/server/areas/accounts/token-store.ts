import { sql } from 'kysely';
import type { Role } from '@/domain/roles';
import type { Context } from '../../context';
import type { TokenKind } from './tables';

const SESSION_IDLE_DAYS = 30;

export interface Bearer {
  tokenId: number;
  userId: number;
  lastUsedTime: Date;
  organisationId: number | null;
  role: Role | null;
  ownerIds: number[] | null;
}

export async function insertToken(
  { db }: Context,
  token: { userId: number; hash: string; kind: TokenKind; label: string },
): Promise<void> {
  await db.insertInto('token').values(token).execute();
}

/** Whose token this is, with their membership of the organisation asked for, or else of the one they last chose. */
export function findBearer(
  { db }: Context,
  hash: string,
  organisationId?: number,
): Promise<Bearer | undefined> {
  return db
    .selectFrom('token')
    .innerJoin('account', 'account.id', 'token.userId')
    .leftJoin('membership', (join) => {
      const own = join.onRef('membership.userId', '=', 'account.id');
      return organisationId === undefined ? own : own.on('membership.organisationId', '=', organisationId);
    })
    .select([
      'token.id as tokenId',
      'token.userId',
      'lastUsedTime',
      'membership.organisationId',
      'membership.role',
      'membership.ownerIds',
    ])
    .where('token.hash', '=', hash)
    .where((eb) =>
      eb('token.kind', '!=', 'session').or(
        'lastUsedTime',
        '>',
        new Date(Date.now() - SESSION_IDLE_DAYS * 86_400_000),
      ),
    )
    .orderBy(sql`membership.organisation_id is distinct from account.chosen_organisation_id`)
    .orderBy('membership.createdTime')
    .executeTakeFirst();
}

export async function touchToken({ db }: Context, id: number): Promise<void> {
  await db.updateTable('token').set({ lastUsedTime: new Date() }).where('id', '=', id).execute();
}

export async function deleteToken({ db, access }: Context, id: number): Promise<boolean> {
  const deletion = db.deleteFrom('token').where('id', '=', id).where('userId', '=', access.userId);
  return (await deletion.executeTakeFirst()).numDeletedRows > 0;
}
