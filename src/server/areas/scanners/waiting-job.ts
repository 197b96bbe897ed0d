// A routed scan's job, as a worker meets it. It only says what the scan waits for; a scanner's claim runs it.
import { Refusal } from '@/domain/errors';
import { SCANNER_SECONDS } from '@/domain/scanner';
import type { JobDefinition, JobRun } from '../../queue/definition';
import { remoteScanJob, type AboutScan } from '../scans/events';
import { failScan } from '../scans/landing-service';
import { noScannerIn } from '../scans/routing';
import { awaitTurn, putBack } from '../scans/run-job';
import { latestAttempts } from './attempt-store';
import { SERVER_VERSION, stateOf } from './state';
import { scannersInForce } from './store';
import type { Scanner } from './tables';

const LOOK_AGAIN_SECONDS = 30;

function otherVersions(scanners: Scanner[]): string[] {
  return scanners
    .filter((scanner) => stateOf(scanner) === 'WRONG_VERSION')
    .slice(0, 3)
    .map(({ name, version }) => `${name} runs Glacis ${version}, and the server runs ${SERVER_VERSION}.`);
}

async function awaitScanner(run: JobRun, { scanId }: AboutScan): Promise<void> {
  const turn = await awaitTurn(run, scanId, async () => new Map());
  if (!turn) return;
  const { options, createdTime } = turn.scan;
  const { zone = '' } = options;
  const scanners = (await scannersInForce(run.context)).filter((scanner) => scanner.zone === zone);
  const [latest] = await latestAttempts(run.context, [scanId]);
  const told = (...sentences: string[]): string => [latest?.setback ?? [], sentences].flat().join(' ');
  if (scanners.length === 0) throw new Refusal(told(noScannerIn(zone)));

  const waiting = `Waiting for a scanner of the network zone "${zone}".`;
  if (scanners.some((scanner) => stateOf(scanner) === 'ONLINE'))
    return putBack(run, scanId, told(waiting), LOOK_AGAIN_SECONDS);
  const since = Math.max(createdTime.getTime(), ...scanners.map(({ awaitedTime }) => awaitedTime.getTime()));
  const span = `${SCANNER_SECONDS.givenUp / 60} minutes`;
  if (Date.now() - since > SCANNER_SECONDS.givenUp * 1000)
    throw new Refusal(
      told(
        `No scanner of the network zone "${zone}" could take the scan for ${span}.`,
        ...otherVersions(scanners),
      ),
    );
  const outlook = `None can take it now, and it fails after ${span} without one.`;
  return putBack(run, scanId, told(waiting, outlook, ...otherVersions(scanners)), LOOK_AGAIN_SECONDS);
}

export const waitForScanner: JobDefinition<AboutScan> = {
  ...remoteScanJob,
  onFailure: failScan,
  run: awaitScanner,
};
