import type { Generated, Selectable } from 'kysely';
import type { Context } from '../context';
import { batchesOf } from '../db/batches';
import { storable } from '../db/json';
import type { Schedule } from '../queue/definition';
import type { Content, Received } from './file-store';

interface FileTable {
  id: Generated<number>;
  organisationId: number;
  hash: string;
  name: string;
  size: number;
  createdTime: Generated<Date>;
}

declare module '../db/tables' {
  interface Tables {
    file: FileTable;
  }
}

export type StoredFile = Selectable<FileTable>;

/** A file from a request. It is discarded with the request unless it is kept. */
export class Upload implements Received {
  readonly path: string;
  readonly hash: string;
  readonly size: number;

  constructor(
    readonly name: string,
    received: Received,
  ) {
    ({ path: this.path, hash: this.hash, size: this.size } = received);
  }
}

/** Each use of the same bytes has its own row, and so can be deleted alone. */
export async function addFile(
  { db, access }: Context,
  { hash, name, size }: Pick<StoredFile, 'hash' | 'name' | 'size'>,
): Promise<StoredFile> {
  const values = { organisationId: access.organisationId, hash, name: storable(name), size };
  return db.insertInto('file').values(values).returningAll().executeTakeFirstOrThrow();
}

export async function keepUpload(context: Context, upload: Upload): Promise<StoredFile> {
  await context.platform.files.keep(upload);
  return addFile(context, upload);
}

/** Streams content into the store. Call it outside a transaction. */
export async function writeFile(context: Context, name: string, content: Content): Promise<StoredFile> {
  return keepUpload(context, new Upload(name, await context.platform.files.receive(content)));
}

export async function getFile({ db, access }: Context, id: number): Promise<StoredFile> {
  return db
    .selectFrom('file')
    .selectAll()
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
}

export async function deleteFile({ db, access }: Context, id: number): Promise<void> {
  await db
    .deleteFrom('file')
    .where('organisationId', '=', access.organisationId)
    .where('id', '=', id)
    .execute();
}

/** Removes bytes that no row refers to. The hour's grace covers a file whose row is not committed yet. */
export const sweepFiles: Schedule = {
  name: 'sweep-files',
  cron: '17 * * * *',
  async run({ db, files }) {
    for (const hashes of batchesOf(await files.writtenBefore(new Date(Date.now() - 3_600_000)))) {
      const rows = await db.selectFrom('file').select('hash').where('hash', 'in', hashes).execute();
      const used = new Set(rows.map((row) => row.hash));
      for (const hash of hashes) if (!used.has(hash)) await files.remove(hash);
    }
  },
};
