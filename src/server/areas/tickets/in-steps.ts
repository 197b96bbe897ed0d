import type { Context } from '../../context';
import { batchesOf } from '../../db/batches';
import type { JobRun } from '../../queue/definition';

export const TICKETS_PER_STEP = 100;

/** Works through tickets in short transactions, and reports progress. */
export async function inSteps(
  run: JobRun,
  ids: number[],
  step: (context: Context, ids: number[]) => Promise<void>,
): Promise<void> {
  let done = 0;
  for (const batch of batchesOf(ids, TICKETS_PER_STEP)) {
    await run.transact((context) => step(context, batch));
    done += batch.length;
    run.progress(done / ids.length, `${done} of ${ids.length} tickets`);
  }
}
