// PostgreSQL may restart under a running process. Asking it is surer than knowing each error by which that shows.
import { setTimeout as sleep } from 'node:timers/promises';

const ASK_EVERY_MS = 500;

/** Resolves to false if the database answers at once, and to true when it is back. Rejects once the signal fires. */
export async function waitOutOutage(ask: () => Promise<unknown>, signal: AbortSignal): Promise<boolean> {
  const answers = (): Promise<boolean> =>
    ask().then(
      () => true,
      () => false,
    );
  if (await answers()) return false;
  do await sleep(ASK_EVERY_MS, undefined, { signal });
  while (!(await answers()));
  return true;
}
