import type { Context } from '../../context';
import type { JobRun } from '../../queue/definition';
import { feedsKey } from './feed-store';
import { lockThreats } from './match-store';

/** What a pass has read no longer holds. */
export class Overtaken extends Error {}

/** One go at matching. It reads outside any transaction, and writes in short ones. */
export interface Pass {
  context: Context;
  /** Lets waiting requests have the embedded database's connection first. */
  read<T>(work: (context: Context) => Promise<T>): Promise<T>;
  /** Throws `Overtaken` if a feed has changed since the pass began. */
  write<T>(work: (context: Context) => Promise<T>): Promise<T>;
}

/** Runs the work, from its start again whenever it is overtaken. */
export async function inPass(run: JobRun, work: (pass: Pass) => Promise<void>): Promise<void> {
  const { context } = run;
  for (;;) {
    const key = await feedsKey(context);
    try {
      return await work({
        context,
        async read(reading) {
          run.signal.throwIfAborted();
          await context.platform.foreground?.giveWay();
          return reading(context);
        },
        write: (writing) =>
          run.transact(async (inside) => {
            await lockThreats(inside);
            if ((await feedsKey(inside)) !== key) throw new Overtaken();
            return writing(inside);
          }),
      });
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
    }
  }
}
