// The scanner's life: report health, ask for a scan, and carry on through whatever befalls the server.
import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { versionMismatch } from '@/domain/scanner';
import { createResolver } from '@/net/resolve';
import type { MachineSettings } from '@/scan/machine';
import { sweepScanFolders } from '@/scan/process/scan-folder';
import { CUT_OFF_SECONDS, POLL_PATH, type Poll, type PollReply } from '@/scan/scanner-protocol';
import { version } from '../../../package.json';
import type { Server } from '../remote/find-server';
import { notGlacis, parsed, RequestFailure, send } from '../remote/requests';
import { runAttempt } from './attempt';
import { healthMeter } from './health';
import { note } from './note';

const POLL_EVERY_MS = 2000;
const SWEEP_EVERY_MS = 60_000;
const LOOKUPS_AT_ONCE = 20;

export interface Scanner {
  server: Server;
  machine: MachineSettings;
  maxScans: number;
}

async function ask(server: Server, poll: Poll): Promise<PollReply> {
  const sent = { headers: { 'content-type': 'application/json' }, body: JSON.stringify(poll) };
  const content = await send(server, POLL_PATH, sent, AbortSignal.timeout(CUT_OFF_SECONDS * 1000));
  const reply = parsed(content) as Partial<PollReply> | undefined;
  if (typeof reply?.version !== 'string') throw notGlacis(server);
  return reply as PollReply;
}

function lookUp(names: string[], { dnsServer }: MachineSettings): Promise<Poll['addresses']> {
  const resolve = createResolver(dnsServer);
  return new PQueue({ concurrency: LOOKUPS_AT_ONCE }).addAll(
    names.map((name) => async (): Promise<[string, string[]]> => [
      name,
      (await resolve(name).catch(() => [])).slice(0, 100),
    ]),
  );
}

/** Ends when it is stopped, or throws when its key is refused. Its scans are ended first. */
export async function serveScans(scanner: Scanner, stopped: AbortSignal): Promise<void> {
  const { server, machine, maxScans } = scanner;
  const measure = healthMeter(machine, maxScans);
  const running = new Set<Promise<void>>();
  const ending = new AbortController();
  const signal = AbortSignal.any([stopped, ending.signal]);
  let standing = '';
  const stand = (line: string): void => {
    if (line !== standing) note((standing = line));
  };

  /** Whether it got a scan. */
  async function poll(): Promise<boolean> {
    const request = { version, health: await measure(), wantsScan: running.size < maxScans };
    let reply = await ask(server, request);
    if (reply.lookUp)
      reply = await ask(server, { ...request, addresses: await lookUp(reply.lookUp, machine) });
    if (reply.version !== version) {
      stand(versionMismatch(version, reply.version));
      return false;
    }
    stand(`Connected to ${server.url} as ${reply.name}, in the network zone "${reply.zone}".`);
    if (!reply.claim) return false;
    const attempt = runAttempt(server, machine, reply.claim, signal).finally(() => running.delete(attempt));
    running.add(attempt);
    return true;
  }

  await sweepScanFolders();
  const sweeping = setInterval(() => void sweepScanFolders(), SWEEP_EVERY_MS);
  try {
    while (!stopped.aborted) {
      const isBusy = await poll().catch((error: unknown) => {
        if (!(error instanceof RequestFailure) || error.answer === 'UNAUTHENTICATED') throw error;
        stand(`${error.message} Trying again.`);
      });
      if (!isBusy) await sleep(POLL_EVERY_MS, undefined, { signal }).catch(() => undefined);
    }
  } finally {
    clearInterval(sweeping);
    ending.abort();
    await Promise.all(running);
  }
}
