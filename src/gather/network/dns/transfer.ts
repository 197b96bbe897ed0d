import { randomInt } from 'node:crypto';
import { decode, streamEncode, type Answer } from 'dns-packet';
import { messageOf } from '@/domain/errors';
import type { DnsTarget, ZoneTransfer } from '@/facts/dns';
import type { Incomplete } from '@/facts/query';
import { dial } from '@/net/dial';
import { parseDnsServer } from '@/net/dns-server';
import { NetworkFailure, NO_NETWORK } from '@/net/failures';
import { destinationOf } from '@/net/ranges';
import { readUntil } from '@/net/read-until';
import { createScopeGuard, parseExclusion, type ScopeGuard } from '@/net/scope-guard';
import { canonical, partly, recordsAt } from './look-up';

const DNS_PORT = 53;
const MAX_ADDRESSES_PER_SERVER = 8;
const REPLY_MS = 5000;
const SAMPLE_SIZE = 5;

/** The start of a transfer; empty for a refusal, and undefined while too little has come to tell. */
export function readTransferStart(zone: string, bytes: Buffer, ended: boolean): Answer[] | undefined {
  const records: Answer[] = [];
  for (let at = 0; at + 2 <= bytes.length;) {
    const end = at + 2 + bytes.readUInt16BE(at);
    if (end > bytes.length) break;
    const { answers = [] } = decode(bytes.subarray(at + 2, end));
    records.push(...answers);
    if (answers.length === 0 || recordsAt(records.slice(0, 1), zone, 'SOA').length === 0) return [];
    // The SOA record alone is public, and some servers send each record in a message of its own.
    if (records.length > 1) return records.slice(0, SAMPLE_SIZE);
    at = end;
  }
  return ended ? [] : undefined;
}

async function askForZone(zone: string, host: string, address: string, port: number): Promise<Answer[]> {
  const socket = await dial({ host, port }, address);
  try {
    socket.write(streamEncode({ id: randomInt(65_536), questions: [{ name: zone, type: 'AXFR' }] }));
    return await readUntil(socket, REPLY_MS, (bytes, ended) => readTransferStart(zone, bytes, ended));
  } finally {
    socket.destroy();
  }
}

function portOf(address: string, dnsServer: string | undefined): number {
  const resolver = dnsServer ? parseDnsServer(dnsServer) : undefined;
  return resolver && destinationOf(resolver.address) === address ? resolver.port : DNS_PORT;
}

/** Asks the zone's own name servers, within the scan's rules, and hangs up after the first records. */
export async function readTransfers(
  zone: string,
  servers: DnsTarget[],
  guard: ScopeGuard,
): Promise<ZoneTransfer[] | Incomplete<ZoneTransfer[]>> {
  const { rules } = guard;
  const isPassive = (host: string): boolean => rules.passiveHosts?.includes(host) ?? false;
  const isExcluded = rules.exclude
    .map(parseExclusion)
    .some((name) => name === zone || (name.startsWith('*.') && zone.endsWith(name.slice(1))));
  if (!guard.declares(zone) || isExcluded)
    throw new Error(`${zone} is out of scope, so no transfer was asked for.`);
  if (isPassive(zone)) throw new Error(`${zone} is scanned passively, so no transfer was asked for.`);

  const gaps: string[] = [];
  const transfers: ZoneTransfer[] = [];
  let answered = false;
  async function ask(server: string, address: string): Promise<void> {
    const port = portOf(address, rules.dnsServer);
    if (isPassive(server) || isPassive(address)) throw new Error('it is scanned passively');
    if (rules.onlyPorts?.includes(port) === false) throw new Error(`the scan leaves out port ${port}`);
    await guard.takeTurn();
    try {
      const records = await askForZone(zone, server, address, port);
      const sample = records.map(({ name, type }) => ({ name: canonical(name), type }));
      if (sample.length > 0) transfers.push({ zone, server, address, sample });
    } catch (error) {
      const errno = (error instanceof NetworkFailure && error.errno) || '';
      if (NO_NETWORK.includes(errno)) return;
      // A transfer needs TCP, so a closed port is a refusal.
      if (errno !== 'ECONNREFUSED') throw error;
    }
    answered = true;
  }
  const noting = (server: string) => (error: unknown) => {
    gaps.push(`Whether ${server} allows a transfer is not known: ${messageOf(error).replace(/\.?$/, '.')}`);
    return [];
  };
  await Promise.all(
    servers
      .filter(({ state }) => state === 'exists' || state === 'unknown')
      .map(async ({ host }) => {
        const addresses = await createScopeGuard([host], rules).addressesOf(host).catch(noting(host));
        if (addresses.length > MAX_ADDRESSES_PER_SERVER)
          gaps.push(`Only ${MAX_ADDRESSES_PER_SERVER} addresses of ${host} are asked.`);
        await Promise.all(
          addresses.slice(0, MAX_ADDRESSES_PER_SERVER).map((one) => ask(host, one).catch(noting(host))),
        );
      }),
  );
  if (!answered) gaps.push(`No name server of ${zone} could be reached.`);
  return partly(
    transfers.sort((a, b) => `${a.server} ${a.address}`.localeCompare(`${b.server} ${b.address}`)),
    gaps,
  );
}
