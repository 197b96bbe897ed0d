import { setTimeout as sleep } from 'node:timers/promises';
import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import { Refusal } from '@/domain/errors';
import { isUnfinished } from '@/domain/scan';
import { counted } from '@/domain/wording';
import { warn } from '../output';
import { showingProgress } from '../progress';
import type { Server } from './find-server';
import { call } from './requests';
import { OUTAGE_MS, patiently } from './retries';

const FIRST_POLL_MS = 100;
const SLOWEST_POLL_MS = 3000;
const POLL_TRY_MS = 30_000;
const SHORTEST_TRY_MS = 2000;

const ProgressQuery = graphql(`
  query CliProgress($scanId: Int!) {
    scan(scanId: $scanId) {
      id
      title
      branch
      progress
      error
      notice
      waitTime
      scanSource {
        source
        repository
        branch
        commit
        prNumber
      }
      job {
        progress
        step
      }
    }
  }
`);

export type AwaitedScan = ResultOf<typeof ProgressQuery>['scan'];

/** Resolves only for a scan that is done. */
export async function awaitScan(server: Server, scanId: number, minutes: number): Promise<AwaitedScan> {
  const end = performance.now() + minutes * 60_000;
  const left = (): number => Math.max(end - performance.now(), 0);
  const scan = await showingProgress(async (onProgress) => {
    let told: string | null = null;
    for (let pause = FIRST_POLL_MS; ; pause = Math.min(pause * 1.3, SLOWEST_POLL_MS)) {
      const { scan: latest } = await patiently(
        (signal) => call(server, ProgressQuery, { scanId }, { signal }),
        Math.min(OUTAGE_MS, left()),
        Math.min(POLL_TRY_MS, Math.max(left(), SHORTEST_TRY_MS)),
      );
      if (!isUnfinished(latest.progress) || left() === 0) return latest;
      const { waitTime, notice, job } = latest;
      if (waitTime && waitTime !== told) warn(`The scan waits until ${waitTime}. ${notice ?? ''}`);
      told = waitTime;
      onProgress(job?.progress ?? 0, job?.step ?? 'Waiting to start');
      await sleep(Math.min(pause, left()));
    }
  });
  if (scan.progress === 'done') return scan;
  if (isUnfinished(scan.progress))
    throw new Refusal(
      `Scan ${scanId} did not finish in ${counted(minutes, 'minute')}. It goes on; to wait again, run: glacis wait ${scanId}`,
    );
  throw new Refusal(
    scan.progress === 'stopped'
      ? `Scan ${scanId} was stopped. ${scan.notice ?? ''}`.trim()
      : `Scan ${scanId} failed. ${scan.error ?? ''}`.trim(),
  );
}
