import { daysAfter, EXCEPTION_WARNING_DAYS } from '@/domain/remediation-policy';
import { transact, type Context } from '../../context';
import { walkById } from '../../db/batches';
import type { Schedule } from '../../queue/definition';
import { eachApart } from '../../queue/each-apart';
import { emit } from '../../queue/jobs';
import { markDeadlines, markEndingExceptions, organisationsWithTickets } from './deadline-store';
import { announce, decisionsMoved } from './events';
import { readPolicy } from './policy-store';
import type { DeadlineNotice } from './tables';

function giveNotice(outer: Context, notice: DeadlineNotice, dueBy: Date): Promise<void> {
  return walkById(() =>
    transact(outer, async (context) => {
      const marked = await markDeadlines(context, notice, dueBy);
      await announce(
        context,
        notice === 'NEAR' ? 'nearly-due' : 'overdue',
        marked.map(({ id }) => id),
      );
      return marked;
    }),
  );
}

async function warnOfEndingExceptions(context: Context): Promise<void> {
  const decisionIds = (await markEndingExceptions(context, EXCEPTION_WARNING_DAYS)).map(({ id }) => id);
  if (decisionIds.length > 0) await emit(context, decisionsMoved, { decisionIds, step: 'exception-ending' });
}

/** Each due date is announced once as near and once as missed, and each exception once before it ends. */
export const warnOfDeadlines: Schedule = {
  name: 'warn-of-deadlines',
  cron: '*/15 * * * *',
  async run(platform) {
    await eachApart(platform, await organisationsWithTickets(platform.db), async (context) => {
      const now = new Date();
      await giveNotice(context, 'MISSED', now);
      await giveNotice(context, 'NEAR', daysAfter(now, (await readPolicy(context)).warningDays));
      await transact(context, warnOfEndingExceptions);
    });
  },
};
