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
import { allBacklog, hasUrgencyFeed, takeBacklog } from './feed-store';
import * as store from './match-store';
import { indexFindings, matchAssets, sweep } from './matching';
import { announce } from './news';
import { inPass, type Pass } from './pass';
import { rankThreats } from './ranking';
import type { Reach } from './reach';
import type { Backlog, Threat } from './tables';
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

async function actOn(pass: Pass, reaches: Map<Threat, Reach>, assetIds?: number[]): Promise<void> {
  const { context } = pass;
  if (await bearsOnTickets(context)) await markTickets(pass, await openTicketIds(context, assetIds));
  await announce(pass, reaches);
}

/** With no assets, all of the organisation's. */
function match(run: JobRun, findingIds: number[], assetIds?: number[]): Promise<void> {
  return inPass(run, async (pass) => {
    await indexFindings(pass, findingIds);
    await actOn(pass, await matchAssets(pass, assetIds ?? (await store.idsOfAssets(pass.context))), assetIds);
    if (!assetIds) await sweep(pass);
  });
}

const rank = (run: JobRun): Promise<void> =>
  inPass(run, async (pass) => actOn(pass, await rankThreats(pass)));

const matchOrganisation: JobDefinition<Backlog> = {
  name: 'threat.match-all',
  lane: 'tasks',
  tries: 5,
  run: async (run, { withFindings, withRanges }) =>
    withFindings || withRanges
      ? match(run, withFindings ? await store.idsOfFindings(run.context) : [])
      : rank(run),
};

/** Starts a job for each organisation that has yet to be matched with the present feeds. */
export async function startBacklog(platform: Platform): Promise<void> {
  await eachApart(platform, await allBacklog(contextFor(platform, GUEST)), (outer) =>
    transact(outer, async (context) => {
      const backlog = await takeBacklog(context);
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
  reactTo(threatPolicyChanged, { name: 'threat.follow-policy', run: rank }),
  reactTo(ticketsChanged, {
    name: 'threat.follow-tickets',
    // A change that one of these jobs made is the mark itself.
    wanted: async (context) => !context.cause?.trail.at(-1)?.startsWith('threat.') && hasUrgencyFeed(context),
    run: (run, { ticketIds }) => inPass(run, (pass) => markTickets(pass, ticketIds)),
  }),
];
