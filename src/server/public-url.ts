// A worker listens nowhere, so it takes the address for its links from the server that started last.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Platform } from './context';

declare module './db/tables' {
  interface Tables {
    /** One row. */
    installation: { id: string; usesBucket: boolean; publicUrl: string | null };
  }
}

const FIRST_WAIT_MS = 500;
const REFRESH_MS = 5000;

export async function announcePublicUrl({ db, publicUrl }: Platform): Promise<void> {
  await db.updateTable('installation').set({ publicUrl }).execute();
}

/** Waits until a server has announced it. Resolves to what ends the following. */
export async function followPublicUrl(platform: Platform): Promise<() => Promise<void>> {
  async function read(): Promise<void> {
    const row = await platform.db.selectFrom('installation').select('publicUrl').executeTakeFirst();
    platform.publicUrl = row?.publicUrl ?? '';
  }
  // While the database is away, what was last read holds.
  const refresh = (): Promise<void> => read().catch(() => undefined);
  await read();
  if (!platform.publicUrl) platform.log.info('Waiting for a first server to start, to learn the public URL');
  while (!platform.publicUrl) await sleep(FIRST_WAIT_MS).then(refresh);
  const timer = setInterval(refresh, REFRESH_MS);
  return async () => clearInterval(timer);
}
