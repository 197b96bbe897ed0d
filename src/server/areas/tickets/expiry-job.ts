import { isOpen } from '@/domain/ticket';
import { transact, type Context } from '../../context';
import { walkById } from '../../db/batches';
import { reactTo, type Schedule } from '../../queue/definition';
import { eachApart } from '../../queue/each-apart';
import { dismissalsExpired } from '../scans/events';
import { expireDecisions, retireDecisions } from './decision-store';
import { ticketsOfFindings } from './link-store';
import { reconsider, type Occasion } from './reconsider';
import type { Decision } from './tables';

const explain = (): string => 'Reopened: the exception has ended.';

const FINDINGS_RETURN: Occasion = {
  explain,
  // A ticket that has moved on since the exception reopens only if a finding is still there.
  status({ status }, { present, gone }) {
    const due = status === 'EXCEPTION' ? present + gone > 0 : !isOpen(status) && present > 0;
    return due ? 'REOPEN' : status;
  },
};

export const reopenAfterException = reactTo(dismissalsExpired, {
  name: 'ticket.exception-ended',
  run: (run, { findingIds }) =>
    run.finish(async (context) => {
      const ticketIds = [...new Set((await ticketsOfFindings(context, findingIds)).map(({ id }) => id))];
      await reconsider(context, ticketIds, FINDINGS_RETURN);
      await retireDecisions(context, ticketIds, 'EXPIRED');
    }),
});

async function expireBatch(context: Context): Promise<Decision[]> {
  const expired = await expireDecisions(context);
  const bare = expired.filter(({ findingIds, state }) => findingIds.length === 0 && state === 'ACTIVE');
  await reconsider(
    context,
    bare.map(({ ticketId }) => ticketId),
    {
      explain,
      status: ({ status }) => (status === 'EXCEPTION' ? 'REOPEN' : status),
    },
  );
  return expired;
}

/** Findings end their own exceptions. This ends those of tickets with none, and requests that nobody reviewed in time. */
export const expireRegister: Schedule = {
  name: 'expire-decisions',
  cron: '*/5 * * * *',
  async run(platform) {
    const due = platform.db
      .selectFrom('decision')
      .select('organisationId')
      .where('state', 'in', ['PENDING', 'ACTIVE'])
      .where('endTime', '<=', new Date());
    await eachApart(platform, await due.distinct().execute(), (context) =>
      walkById(() => transact(context, expireBatch)),
    );
  },
};
