import { GUEST } from '../../access';
import { contextFor, transact, type Platform } from '../../context';
import { batchesOf } from '../../db/batches';
import { reactTo, type JobDefinition, type JobRun } from '../../queue/definition';
import { eachApart } from '../../queue/each-apart';
import { enqueue } from '../../queue/jobs';
import { buildMarked, findingAdded, scanEnded } from '../scans/events';
import { threatPolicyChanged, ticketsChanged } from '../tickets/events';
import { getPolicy } from '../tickets/policy-service';
import { markThreats } from '../tickets/threat-service';
import * as store from './match-store';
import { indexFindings, matchAssets, sweep } from './matching';
import { announce } from './news';
import { inPass, type Pass } from './pass';
import type { Backlog } from './tables';
import { bearsOnTickets, changedMarks, openTicketIds } from './ticket-store';

const TICKETS_PER_STEP = 100;

async function markTickets(pass: Pass, ticketIds: number[]): Promise<void> {
  const { likelyEpss } = await getPolicy(pass.context);
  for (const ids of batchesOf(ticketIds, 5 * TICKETS_PER_STEP)) {
    const stale = await pass.read((context) => changedMarks(context, ids, likelyEpss));
    // Asked again under the lock, since another pass may have changed the answer.
    for (const batch of batchesOf(stale, TICKETS_PER_STEP)) {
      const own = batch.map(({ ticketId }) => ticketId);
      await pass.write(async (context) => markThreats(context, await changedMarks(context, own, likelyEpss)));
    }
  }
}

/** With no assets, all of the organisation's. */
function match(run: JobRun, findingIds: number[], assetIds?: number[], withRanges = true): Promise<void> {
  return inPass(run, async (pass) => {
    const { context } = pass;
    await indexFindings(pass, findingIds);
    const reaches = await matchAssets(pass, assetIds ?? (await store.idsOfAssets(context)), withRanges);
    if (await bearsOnTickets(context)) await markTickets(pass, await openTicketIds(context, assetIds));
    await announce(pass, reaches);
    if (!assetIds && withRanges) await sweep(pass);
  });
}

const matchOrganisation: JobDefinition<Backlog> = {
  name: 'threat.match-all',
  lane: 'tasks',
  tries: 5,
  run: async (run, { withFindings, withRanges }) =>
    match(run, withFindings ? await store.idsOfFindings(run.context) : [], undefined, withRanges),
};

/** Starts a job for each organisation that has yet to be matched with the present feeds. */
export async function startBacklog(platform: Platform): Promise<void> {
  await eachApart(platform, await store.allBacklog(contextFor(platform, GUEST)), (outer) =>
    transact(outer, async (context) => {
      const backlog = await store.takeBacklog(context);
      if (backlog) await enqueue(context, matchOrganisation, backlog);
    }),
  );
}

export const threatJobs = [
  matchOrganisation,
  reactTo(scanEnded, {
    name: 'threat.match-scan',
    run: async (run, { scanId }) =>
      match(
        run,
        await store.idsOfFindings(run.context, scanId),
        await store.idsOfAssets(run.context, scanId),
      ),
  }),
  reactTo(buildMarked, { name: 'threat.match-build', run: (run, { assetId }) => match(run, [], [assetId]) }),
  reactTo(findingAdded, {
    name: 'threat.match-finding',
    run: (run, { findingId, assetId }) => match(run, [findingId], [assetId]),
  }),
  reactTo(threatPolicyChanged, {
    name: 'threat.follow-policy',
    run: (run) => match(run, [], undefined, false),
  }),
  reactTo(ticketsChanged, {
    name: 'threat.follow-tickets',
    wanted: (context) => store.hasUrgencyFeed(context),
    run: (run, { ticketIds }) => inPass(run, (pass) => markTickets(pass, ticketIds)),
  }),
];
