// Creating a database takes 750 MB, which only the end of a process gives back in full.
import { messageOf } from '@/domain/errors';
import { startPglite } from './pglite';

process.on('uncaughtException', (error) => {
  console.error(messageOf(error));
  process.exit(1);
});

const database = startPglite(process.argv[2] ?? '');
await database.waitReady;
await database.close();
