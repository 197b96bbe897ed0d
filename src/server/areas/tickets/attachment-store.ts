import type { SelectQueryBuilder } from 'kysely';
import type { Context } from '../../context';
import type { Tables } from '../../db/tables';
import type { StoredFile } from '../../files/files';

/** It goes by its file's id. */
export interface Attachment extends StoredFile {
  ticketId: number;
  userId: number | null;
  /** The proof of a retest, which cannot be removed. */
  isProof: boolean;
}

function attachments({
  db,
  access,
}: Context): SelectQueryBuilder<Tables, 'ticketAttachment' | 'file', Attachment> {
  return db
    .selectFrom('ticketAttachment')
    .innerJoin('file', 'file.id', 'ticketAttachment.fileId')
    .selectAll('file')
    .select(['ticketId', 'userId', 'isProof'])
    .where('file.organisationId', '=', access.organisationId);
}

export function attachmentsOfTickets(context: Context, ticketIds: number[]): Promise<Attachment[]> {
  return attachments(context).where('ticketId', 'in', ticketIds).orderBy('file.id').execute();
}

export function findAttachment(context: Context, id: number): Promise<Attachment | undefined> {
  return attachments(context).where('file.id', '=', id).executeTakeFirst();
}

export async function insertAttachment(
  { db, access }: Context,
  ticketId: number,
  fileId: number,
  isProof: boolean,
): Promise<void> {
  const { organisationId, userId } = access;
  await db
    .insertInto('ticketAttachment')
    .values({ organisationId, userId, ticketId, fileId, isProof })
    .execute();
}
