import { sql, type Generated, type RawBuilder, type Selectable } from 'kysely';
import { HOUR_MS } from '@/domain/time-zone';
import { transact, type Context, type Platform } from '../context';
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

/** Held by whoever adds a row for these bytes, until it is committed, and by the sweep while it removes them. */
const lockOf = (hash: string): RawBuilder<unknown> => sql`hashtext('file'), hashtext(${hash})`;

/** Each use of the same bytes has its own row, and so can be deleted alone. */
export function addFile(
  outer: Context,
  { hash, name, size }: Pick<StoredFile, 'hash' | 'name' | 'size'>,
): Promise<StoredFile> {
  return transact(outer, async ({ db, access }) => {
    await sql`select pg_advisory_xact_lock_shared(${lockOf(hash)})`.execute(db);
    const values = { organisationId: access.organisationId, hash, name: storable(name), size };
    return db.insertInto('file').values(values).returningAll().executeTakeFirstOrThrow();
  });
}

export function keepUpload(outer: Context, upload: Upload): Promise<StoredFile> {
  return transact(outer, async (context) => {
    const file = await addFile(context, upload);
    await context.platform.files.keep(upload);
    return file;
  });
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

/** Any process may have stored the same bytes anew since they were listed, so it looks again under their lock. */
function removeIfUnused({ db, files }: Platform, hash: string): Promise<void> {
  return db.transaction().execute(async (inner) => {
    const lock = sql<{ isMine: boolean }>`select pg_try_advisory_xact_lock(${lockOf(hash)}) as is_mine`;
    if (!(await lock.execute(inner)).rows[0]?.isMine) return;
    const row = await inner
      .selectFrom('file')
      .select('id')
      .where('hash', '=', hash)
      .limit(1)
      .executeTakeFirst();
    if (!row) await files.remove(hash);
  });
}

/** Removes bytes that no row refers to. Those of the last hour are left, since most of them are about to get one. */
export const sweepFiles: Schedule = {
  name: 'sweep-files',
  cron: '17 * * * *',
  async run(platform) {
    const { db, files } = platform;
    for (const hashes of batchesOf(await files.writtenBefore(new Date(Date.now() - HOUR_MS)))) {
      const rows = await db.selectFrom('file').select('hash').where('hash', 'in', hashes).execute();
      const used = new Set(rows.map((row) => row.hash));
      for (const hash of hashes) if (!used.has(hash)) await removeIfUnused(platform, hash);
    }
  },
};
