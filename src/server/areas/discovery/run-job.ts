import type { Candidate, DiscoveryPlan, DiscoveryResult, HostRecords } from '@/domain/discovery';
import { Refusal } from '@/domain/errors';
import { MAX_ADDRESSES, sizeOfNetwork } from '@/domain/network-target';
import { DISCOVERY_PATH } from '@/domain/potential-node';
import { counted } from '@/domain/wording';
import { discoverInProcess } from '@/scan/discover';
import { can } from '../../access';
import type { Context } from '../../context';
import { batchesOf } from '../../db/batches';
import { json } from '../../db/json';
import type { JobDefinition, JobRun } from '../../queue/definition';
import { requireSlots } from '../../slots';
import { recordLookups } from '../assets/lookup-service';
import { notify } from '../notifications/service';
import { createNetworkScan } from '../scans/create-service';
import { requireScansAllowed } from '../scans/safety-service';
import { landCandidates } from './landing';
import { remarkConfirmed } from './landing-store';
import { hostTypeOf } from './lead-service';
import { planDiscovery } from './plans';
import { mergedReports } from './reports';
import { discoveryJob, type AboutRun } from './run-service';
import { patchRun, type Seed } from './run-store';
import { findSettings } from './settings-store';

const NO_SEEDS = 'Discovery has nothing to start from. Add a domain, an address or a range that is yours.';
const STOP_POLL_MS = 2000;
/** Of the progress bar. The rest is for storing what was found. */
const SEARCH_SHARE = 0.9;
const HOSTS_PER_SCAN = 500;
const WILDCARDS_NAMED = 5;

/** Runs the plans in turn, and gives up if all scans are stopped meanwhile. */
async function search(run: JobRun, plans: DiscoveryPlan[]): Promise<DiscoveryResult[]> {
  const stop = new AbortController();
  const watch = setInterval(() => {
    requireScansAllowed(run.context).catch((error: unknown) => error instanceof Refusal && stop.abort(error));
  }, STOP_POLL_MS);
  try {
    const results: DiscoveryResult[] = [];
    for (const plan of plans) {
      const onProgress = (fraction: number, step: string): void =>
        run.progress((SEARCH_SHARE * (results.length + fraction)) / plans.length, step);
      results.push(
        await discoverInProcess(plan, { signal: AbortSignal.any([run.signal, stop.signal]), onProgress }),
      );
    }
    return results;
  } catch (error) {
    throw stop.signal.reason ?? error;
  } finally {
    clearInterval(watch);
  }
}

function notesOf({ limits, wildcards }: DiscoveryResult): string[] {
  const dangling = wildcards.filter((wildcard) => wildcard.dangling).slice(0, WILDCARDS_NAMED);
  return [
    ...limits,
    ...dangling.map(({ name }) => `The wildcard ${name} is an alias of a name that does not exist.`),
  ];
}

/** Stores what the run learned of the seeds. One that a third party runs gets the mark that scans look for. */
async function updateSeeds(run: JobRun, seeds: Seed[], records: Record<string, HostRecords>): Promise<void> {
  const learned = seeds.flatMap((seed) => (records[seed.key] ? [{ ...records[seed.key], ...seed }] : []));
  for (const batch of batchesOf(learned)) {
    await run.transact(async (context) => {
      await recordLookups(
        context,
        new Map(batch.map(({ assetId, key }) => [assetId, records[key] ?? {}])),
        new Date(),
      );
      await remarkConfirmed(
        context,
        batch.filter(({ dnsRecords, thirdParty }) => dnsRecords ?? thirdParty),
      );
    });
  }
  const candidates = learned.flatMap(({ key, thirdParty }): Candidate[] => {
    const about = {
      score: 100,
      source: 'dns',
      reason: `It is in the inventory, and ${thirdParty} runs it.`,
      attributes: {},
    };
    return thirdParty
      ? [{ ...about, type: hostTypeOf(key), key, thirdParty, ancestors: [], parents: [] }]
      : [];
  });
  if (candidates.length > 0) await landCandidates(run.context, (work) => run.transact(work), { candidates });
}

/** Groups that one scan can take. */
function scanGroups(seeds: string[]): string[][] {
  const groups: string[][] = [];
  let room = 0;
  for (const seed of seeds) {
    if (sizeOfNetwork(seed) > room || groups.at(-1)?.length === HOSTS_PER_SCAN) {
      groups.push([]);
      room = MAX_ADDRESSES;
    }
    groups.at(-1)?.push(seed);
    room -= sizeOfNetwork(seed);
  }
  return groups;
}

/** Only the seeds are scanned: they are confirmed. A scan that is refused becomes a note. */
async function scanSeeds(context: Context, plans: DiscoveryPlan[], notes: Set<string>): Promise<number[]> {
  const scanIds: number[] = [];
  if (!(await findSettings(context)).scanAfterwards) return scanIds;
  for (const networks of plans.flatMap(({ seeds }) => scanGroups(seeds))) {
    try {
      scanIds.push(
        (
          await createNetworkScan(context, {
            title: 'Attack surface',
            networks,
            scanProfile: 'Attack Surface Scan',
            agentKeys: [],
          })
        ).id,
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notes.add(`The scan that follows discovery did not start. ${error.message}`);
    }
  }
  return scanIds;
}

async function tellAuthor(
  context: Context,
  { authorId }: AboutRun,
  level: 'info' | 'warning' | 'error',
  message: string,
): Promise<void> {
  if (authorId) await notify(context, [authorId], { level, message, path: DISCOVERY_PATH });
}

export const runDiscovery: JobDefinition<AboutRun> = {
  ...discoveryJob,
  async onFailure(context, about, error) {
    await patchRun(context, about.runId, { error, endTime: new Date() });
    await tellAuthor(context, about, 'error', `Discovery process failed. ${error}`);
  },
  async run(run, about) {
    const { context } = run;
    if (!can(context.access, 'ATTACK_SURFACE_AUDIT'))
      throw new Refusal(
        'Whoever saved the schedule may no longer run discovery. Save the setup again to take it over.',
      );
    await requireScansAllowed(context);
    await requireSlots(context, 'NETWORK');
    const { seeds, plans, notes: leftOut } = await planDiscovery(context);
    if (plans.length === 0) throw new Refusal([NO_SEEDS, ...leftOut].join(' '));
    await run.transact((inside) => patchRun(inside, about.runId, { seedCount: seeds.length }));

    const results = await search(run, plans);
    const records: Record<string, HostRecords> = Object.assign(
      Object.create(null),
      ...results.map((result) => result.records),
    );
    const landed = await landCandidates(context, (work) => run.transact(work), {
      candidates: results.flatMap(({ candidates }) => candidates),
      records,
      progress: (fraction) =>
        run.progress(SEARCH_SHARE + (1 - SEARCH_SHARE) * fraction, 'Storing candidates'),
    });
    await updateSeeds(run, seeds, records);

    const sources = mergedReports(results.flatMap((result) => result.sources));
    const failed = sources.filter(({ outcome }) => outcome === 'failed').length;
    await run.finish(async (inside) => {
      const notes = new Set([...leftOut, ...results.flatMap(notesOf)]);
      const scanIds = await scanSeeds(inside, plans, notes);
      await patchRun(inside, about.runId, {
        ...landed,
        sources: json(sources),
        notes: [...notes],
        scanIds,
        endTime: new Date(),
      });
      if (landed.newCount === 0 && failed === 0) return;
      const gaps = failed > 0 ? `; ${counted(failed, 'source')} failed` : '';
      await tellAuthor(
        inside,
        about,
        failed > 0 ? 'warning' : 'info',
        `Discovery found ${counted(landed.newCount, 'new candidate')}${gaps}.`,
      );
    });
  },
};
