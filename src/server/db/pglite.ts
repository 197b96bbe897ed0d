import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';

/** Creates the database if the folder holds none. */
export function startPglite(folder: string): PGlite {
  return new PGlite(folder, {
    extensions: { pg_trgm },
    // The whole cache is resident from the start, and the system caches the files anyway.
    startParams: [...PGlite.defaultStartParams, '-c', 'shared_buffers=16MB'],
  });
}
