// A trial run of a UI automation rule that is routed to a network zone. It is claimed and relayed as a scan is, but
// tried only once.
import { Refusal } from '@/domain/errors';
import { SCANNER_SECONDS } from '@/domain/scanner';
import type { Context } from '../../context';
import type { JobDefinition, JobRun } from '../../queue/definition';
import { namesToPlace } from '../scans/run-job';
import { runTrial, tryRule } from '../ui-trials/trial-job';
import { asScan, getTrial, remoteTrialJob, type AboutTrial } from '../ui-trials/trial-service';
import { waitingTrial, type Claimant } from './attempt-store';
import { exchange, Lost, Returned, type Taker } from './relay';
import { stateOf } from './state';
import { scannersInForce } from './store';

const LOOK_AGAIN_SECONDS = 30;

async function awaitScanner(run: JobRun, { trialId }: AboutTrial): Promise<void> {
  const { setup, createdTime } = await getTrial(run.context, trialId);
  const zone = `the network zone "${setup.zone}"`;
  const scanners = (await scannersInForce(run.context)).filter((one) => one.zone === setup.zone);
  if (!scanners.some((one) => stateOf(one) === 'ONLINE'))
    throw new Refusal(`No scanner of ${zone} is online.`);
  if (Date.now() - createdTime.getTime() > SCANNER_SECONDS.givenUp * 1000)
    throw new Refusal(`The scanners of ${zone} were busy for ${SCANNER_SECONDS.givenUp / 60} minutes.`);
  await run.postpone(LOOK_AGAIN_SECONDS, `Waiting for a scanner of ${zone}.`, async () => undefined);
}

export const waitForTrialScanner: JobDefinition<AboutTrial> = {
  ...runTrial,
  ...remoteTrialJob,
  run: awaitScanner,
};

async function relayTrial(run: JobRun, taker: Taker): Promise<void> {
  const { scanId: trialId, addresses } = taker;
  await tryRule(run, trialId, {
    async lookUp(names) {
      if (names.every((name) => addresses.has(name))) return addresses;
      throw new Refusal("The target's scan rules changed meanwhile. Try again.");
    },
    eventsOf: (plan, running) => exchange(run, taker, plan, running),
  }).catch((error: unknown) => {
    if (error instanceof Lost) throw new Refusal(error.reason);
    throw error instanceof Returned ? new Refusal(error.message) : error;
  });
}

export interface Waiting {
  /** Of the scan or the trial. */
  id: number;
  jobId: string;
  /** What the scanner must look up first. */
  names: string[];
  definition: Omit<JobDefinition, 'run'>;
  relay(run: JobRun, taker: Taker): Promise<void>;
}

export async function nextTrial(context: Context, claimant: Claimant): Promise<Waiting | undefined> {
  const trial = await waitingTrial(context, claimant);
  if (!trial) return undefined;
  const names = await namesToPlace(context, asScan(trial.setup));
  return { id: trial.id, jobId: trial.jobId, names, definition: waitForTrialScanner, relay: relayTrial };
}
