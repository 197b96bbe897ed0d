import type { Generated } from 'kysely';
import { NO_ORGANISATION } from './access';
import type { Context } from './context';
import { json, type Json } from './db/json';

declare module './db/tables' {
  interface Tables {
    audit: {
      id: Generated<string>;
      organisationId: number | null;
      userId: number | null;
      action: string;
      detail: Json<object>;
      createdTime: Generated<Date>;
    };
  }
}

/** Records a change, in the transaction that makes it. `action` reads `noun.verb`; `detail` never holds a secret. */
export async function audit(
  { db, access, cause }: Context,
  action: string,
  detail: object = {},
): Promise<void> {
  await db
    .insertInto('audit')
    .values({
      organisationId: access.organisationId === NO_ORGANISATION ? null : access.organisationId,
      userId: access.userId,
      action,
      detail: json({ ...detail, cause }),
    })
    .execute();
}
