import { isIP } from 'node:net';
import { hostAsset } from '@/domain/asset';
import type { DnsRecord, Mention } from '@/domain/observation';
import { DNS_RECORDS } from '@/domain/place';
import * as facts from '@/facts/dns';
import { answer, type Answerer, type Fact, type Incomplete } from '@/facts/query';
import type { Subject } from '@/facts/subject';
import { createDnsClient, type DnsClient, type DnsPatience } from '@/net/dns-client';
import { nonPublicKind } from '@/net/ranges';
import type { ScopeGuard } from '@/net/scope-guard';
import { readAliases, readUnclaimedPage, type WebPorts } from './aliases';
import { LookUp, partly, registrableDomain } from './look-up';
import { readMailServers, readNameServers } from './pointers';
import { readCaa, readDmarc, readSigning, readSpf } from './policies';
import { readRecords } from './records';
import { readTransfers } from './transfer';

/** Single labels, and suffixes that are reserved for private networks or were never delegated because of them. */
const INTERNAL =
  /^[^.]*$|\.(internal|local|localhost|localdomain|home\.arpa|lan|home|corp|intranet|private)$/;

export interface DnsOptions {
  patience?: DnsPatience;
  webPorts?: WebPorts;
}

export interface GatheredDns {
  subjects: Subject[];
  /** Absent if a look-up failed, so that what is known of the name stands. */
  dnsRecords?: DnsRecord[];
  mentions: Mention[];
}

/** Keeps the outcome of a reading, so that a failure takes only its own checks with it. */
async function settled<Value>(
  fact: Fact<Value, []>,
  read: () => Promise<NoInfer<Value> | Incomplete<NoInfer<Value>>>,
): Promise<Answerer> {
  const reading = read();
  await reading.catch(() => undefined);
  return answer(fact, () => reading);
}

function readFacts(
  name: string,
  lookUp: LookUp,
  guard: ScopeGuard,
  options: DnsOptions,
): Promise<Answerer[]> {
  const { webPorts = { http: 80, https: 443 } } = options;
  // An alias has no records of its own, and asking for them fails if its chain is broken.
  const unlessAlias = async (read: typeof readMailServers): ReturnType<typeof readMailServers> =>
    (await lookUp.aliasOf(name).catch(() => undefined))
      ? { name, targets: [], gaps: [] }
      : read(name, lookUp);
  const nameServers = unlessAlias(readNameServers);
  const mailServers = unlessAlias(readMailServers);
  const standing = Promise.all([nameServers, mailServers]).then(([zone, mail]): facts.Standing => {
    const apex = zone.targets.length > 0;
    const mailDomain = mail.targets.length > 0 || (apex && name === registrableDomain(name));
    return { name, internal: INTERNAL.test(name), apex, mailDomain };
  });
  return Promise.all([
    settled(facts.dnsAliases, () => readAliases(name, lookUp, guard)),
    settled(facts.dnsUnclaimedPage, () => readUnclaimedPage(name, lookUp, guard, webPorts)),
    settled(facts.dnsNameServers, async () => {
      const { gaps, targets } = await nameServers;
      return targets.length === 0 ? null : partly({ name, targets }, gaps);
    }),
    settled(facts.dnsMailServers, async () => {
      const { gaps, targets } = await mailServers;
      return partly({ name, targets }, gaps);
    }),
    settled(facts.dnsTransfers, async () => {
      const { targets } = await nameServers;
      return targets.length === 0 ? null : readTransfers(name, targets, guard);
    }),
    settled(facts.dnsPrivateAddresses, async () => {
      const known = await standing;
      const isLoop = (await lookUp.follow(name, [])).end.state === 'loop';
      const addresses = isLoop ? [] : await lookUp.addresses(name);
      return { ...known, addresses: addresses.filter((one) => nonPublicKind(one) === 'private').sort() };
    }),
    settled(facts.dnsSpf, async () => {
      const known = await standing;
      return (await lookUp.aliasOf(name)) ? { ...known, records: [] } : readSpf(known, lookUp);
    }),
    settled(facts.dnsDmarc, async () => {
      const known = await standing;
      return (await lookUp.aliasOf(name)) ? { ...known, owner: name, records: [] } : readDmarc(known, lookUp);
    }),
    settled(facts.dnsCaa, async () => {
      const known = await standing;
      return known.apex ? readCaa(known, lookUp) : { ...known, owner: name, records: [] };
    }),
    settled(facts.dnsSigning, async () => readSigning(await standing, lookUp)),
  ]);
}

/** Reads what DNS says of a declared name. It never throws: a failed look-up leaves its checks not run. */
export async function gatherDns(
  typed: string,
  guard: ScopeGuard,
  options: DnsOptions = {},
): Promise<GatheredDns> {
  let client: DnsClient | undefined;
  try {
    const name = hostAsset(typed).key;
    if (isIP(name)) throw new Error('An address has no DNS records to check.');
    client = createDnsClient(guard.rules.dnsServer, options.patience);
    const lookUp = new LookUp(client);
    const [answerers, observed] = await Promise.all([
      readFacts(name, lookUp, guard, options),
      readRecords(name, lookUp, guard),
    ]);
    return { subjects: [{ areas: [DNS_RECORDS], answerers }], ...observed };
  } catch (error) {
    const answerers = Object.values(facts).map(({ factName }) => ({
      name: factName,
      reply: () => Promise.reject(error),
    }));
    return { subjects: [{ areas: [DNS_RECORDS], answerers }], mentions: [] };
  } finally {
    client?.close();
  }
}
