import { findingCount, isDismissal, statusOfFindings } from '@/domain/ticket';
import type { Context } from '../../context';
import { reactTo, type JobRun } from '../../queue/definition';
import { assetsChanged, assetsDeleted } from '../assets/events';
import { liveDecisions, withdrawOrphanedDecisions } from './decision-store';
import { inSteps } from './in-steps';
import { pruneAssetLinks, ticketsOfAssets } from './link-store';
import { lockPolicy } from './policy-store';
import { followFindings, reconsider, SAME_STATUS } from './reconsider';
import { regroup } from './regroup';

/** Under the lock, so that a ticket which a scan is opening at this moment is among them. */
function affectedTickets(run: JobRun, assetIds: number[] | null): Promise<number[]> {
  return run.transact(async (context) => {
    await lockPolicy(context);
    return ticketsOfAssets(context, assetIds);
  });
}

export const followAssets = reactTo(assetsChanged, {
  name: 'ticket.follow-assets',
  wanted: async (_context, { fields }) => fields.includes('owner') || fields.includes('requirements'),
  async run(run, { assetIds, fields }) {
    if (fields.includes('owner')) await inSteps(run, await affectedTickets(run, assetIds), regroup);
    else if (fields.includes('requirements'))
      await inSteps(run, await affectedTickets(run, assetIds), (context, ids) =>
        reconsider(context, ids, SAME_STATUS),
      );
  },
});

async function loseAssets(context: Context, ticketIds: number[]): Promise<void> {
  await lockPolicy(context);
  await pruneAssetLinks(context, ticketIds);
  await withdrawOrphanedDecisions(context, ticketIds);
  const decided = new Set((await liveDecisions(context, ticketIds)).map(({ ticketId }) => ticketId));
  await reconsider(context, ticketIds, {
    ...followFindings('an asset was deleted'),
    status({ id, status, groupKey }, standing) {
      if (findingCount(standing) > 0) return statusOfFindings(status, standing);
      // A ticket made by hand is its author's to close.
      const pointless = groupKey !== null || (isDismissal(status) && !decided.has(id));
      return pointless && status !== 'FIXED_VERIFIED' ? 'CLOSED' : status;
    },
    edits: () => [
      { editType: 'FINDINGS', message: 'An asset of this ticket was deleted, with its findings.' },
    ],
  });
}

export const settleAfterDeletion = reactTo(assetsDeleted, {
  name: 'ticket.assets-deleted',
  run: async (run) => inSteps(run, await affectedTickets(run, null), loseAssets),
});
