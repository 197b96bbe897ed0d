// Which file store is an installation's. A bucket holds the id of the one that uses it, since the sweep of any other
// would empty it.
import type pg from 'pg';
import { Refusal } from '@/domain/errors';
import type { ServerConfig } from '../config';
import { Setback } from '../queue/definition';
import type { Bucket } from './bucket';
import { openBucketStore } from './bucket-store';
import { openFolderStore, type FileStore } from './file-store';

type Place = Pick<ServerConfig, 'dataFolder' | 'fileStore'>;
type Queries = pg.Pool | pg.ClientBase;

const OWNER = 'installation';
const HOW_TO_MOVE = 'To move the files, use glacis backup, and glacis restore with the new --file-store.';

const bucketAt = async (address: string): Promise<Bucket> => new (await import('./bucket')).Bucket(address);

/** Nobody tries a command again by itself, so to it a failure of the store is a refusal. */
export function refuseOnSetback(error: unknown): never {
  throw error instanceof Setback ? new Refusal(error.message) : error;
}

export async function openFileStore({ dataFolder, fileStore }: Place): Promise<FileStore> {
  return fileStore ? openBucketStore(dataFolder, await bucketAt(fileStore)) : openFolderStore(dataFolder);
}

interface Installation {
  id: string;
  usesBucket: boolean;
}

/** Nothing for a database of a release that knew no buckets. */
async function installationOf(db: Queries): Promise<Installation | undefined> {
  const table = await db.query(`select from pg_class where oid = to_regclass('installation')`);
  if (table.rows.length === 0) return undefined;
  return (await db.query<Installation>('select id, uses_bucket as "usesBucket" from installation')).rows[0];
}

/** Resolves to whether the bucket is already this installation's. */
async function requireNoOtherOwner(fileStore: string, installation?: Installation): Promise<boolean> {
  const owner = await (await bucketAt(fileStore)).text(OWNER);
  if (owner !== undefined && owner.trim() !== installation?.id)
    throw new Refusal(
      `The file store ${fileStore} belongs to another installation of Glacis. Name this one's, or an unused bucket or prefix.`,
    );
  return owner !== undefined;
}

/** Refuses any store but the one that holds this database's files. It changes nothing. */
export async function requireOwnStore(db: Queries, place: Place): Promise<void> {
  const installation = await installationOf(db);
  const { fileStore } = place;
  if (!fileStore) {
    if (installation?.usesBucket)
      throw new Refusal('This installation keeps its files in an S3 store. Name it with --file-store.');
    return;
  }
  const isOurs = await requireNoOtherOwner(fileStore, installation);
  if (installation?.usesBucket) {
    if (isOurs) return;
    throw new Refusal(
      `This installation keeps its files in another file store than ${fileStore}. ` +
        `Give every process the same --file-store. ${HOW_TO_MOVE}`,
    );
  }
  const [latest] = (await db.query<{ hash: string }>('select hash from file order by id desc limit 1')).rows;
  if (latest && !(await (await openFileStore(place)).has(latest.hash)))
    throw new Refusal(`This installation's files are in a data folder, not in ${fileStore}. ${HOW_TO_MOVE}`);
}

/** For a restore, which brings its files along: any store will do that no other installation uses. */
export async function requireFreeStore(db: Queries, { fileStore }: Place): Promise<void> {
  if (fileStore) await requireNoOtherOwner(fileStore, await installationOf(db));
}

/** Records, on both sides, that this store is the installation's. The database must be up to date. */
export async function adoptStore(db: Queries, { fileStore }: Place): Promise<void> {
  if (fileStore) {
    const bucket = await bucketAt(fileStore);
    // With a new id, the store that the files came from is no longer taken for this one.
    if ((await bucket.text(OWNER)) === undefined)
      await db.query('update installation set id = gen_random_uuid(), uses_bucket = false');
    await bucket.putText(OWNER, `${(await installationOf(db))?.id}\n`);
  }
  await db.query('update installation set uses_bucket = $1 where uses_bucket <> $1', [Boolean(fileStore)]);
}
