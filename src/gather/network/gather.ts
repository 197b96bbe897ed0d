import PQueue from 'p-queue';
import { hostAsset } from '@/domain/asset';
import { Refusal } from '@/domain/errors';
import { formatPorts, type NetworkTarget } from '@/domain/network-target';
import type { Observation } from '@/domain/observation';
import { DEFAULT_CONNECT_RATE, type ScopeRules } from '@/domain/scope';
import type { Gathered, ReportProgress } from '@/facts/subject';
import { NetworkFailure } from '@/net/failures';
import type { ScopeGuard } from '@/net/scope-guard';
import type { SweptAddress } from '@/net/sweep';
import { closedSubjects, examinePort, type Examined } from './examine';
import { findHosts, type Host } from './hosts';
import type { Depth } from './naming/identify';
import { portStates, type PortGap, type PortStates } from './port-states';
import { sweepHosts } from './sweep-hosts';

const HOSTS_AT_ONCE = 8;
const PORTS_AT_ONCE = 16;
const MAX_LISTED_PORTS = 1024;
/** A firewall that refuses for a whole range would otherwise make an asset of every address. */
const MAX_HOSTS_WITHOUT_SERVICES = 1024;
/** The part of the time limit, and of the progress bar, that the sweep may take. */
const SWEEP_SHARE = 0.7;

export interface NetworkTiming {
  connectMs: number;
  replyMs: number;
  /** It lies within the limit of the scan's process, so that what was found is kept. */
  totalMs: number;
}

export const DEFAULT_TIMING: NetworkTiming = { connectMs: 1000, replyMs: 5000, totalMs: 50 * 60_000 };

export interface NetworkWork {
  /** The likeliest first. */
  ports: number[];
  depth: Depth;
  tlsDetail: boolean;
  timing: NetworkTiming;
}

/** What later requests to a host must keep to. */
export interface Reach {
  guard: ScopeGuard;
  /** Why it has no address to dial. */
  refusal?: string;
  /** Why it gets only a browser's requests. */
  restraint?: string;
  closed: number[];
  /** Those on which TLS starts with the first byte. */
  tlsPorts: number[];
}

export type GatheredHost = Gathered & { gaps: PortGap[]; reach: Reach };

function statesOf({ refusal, restraint }: Host, swept: SweptAddress[], ports: number[]): PortStates {
  const wanted = restraint ? restraint.ports.filter((port) => ports.includes(port)) : ports;
  const states =
    refusal || wanted.length === 0 ? { open: [], closed: [], gaps: [] } : portStates(swept, wanted);
  const reason = refusal?.message ?? restraint?.reason;
  return reason ? { ...states, gaps: [{ ports: [], reason }, ...states.gaps] } : states;
}

function portsLookedAt(examined: Examined[], { closed, gaps }: PortStates): Partial<Observation> {
  const unsettled = new Set(gaps.flatMap(({ ports }) => ports));
  const open = [...new Set(examined.map(({ service }) => service.port))].filter(
    (port) => !unsettled.has(port),
  );
  const all = open.concat(closed);
  return all.length > MAX_LISTED_PORTS ? { ports: open, portRanges: formatPorts(all) } : { ports: all };
}

async function examineHost(
  host: Host,
  swept: SweptAddress[],
  { ports, depth, tlsDetail, timing }: NetworkWork,
  { guard, deadline }: { guard: ScopeGuard; deadline: number },
): Promise<GatheredHost> {
  const { key, dns, restraint } = host;
  const states = statesOf(host, swept, ports);
  const late: number[] = [];
  const examinations = states.open.map((open) => async () => {
    const peer = { host: key, ...open, guard, tls: false, replyMs: timing.replyMs };
    if (performance.now() < deadline)
      return examinePort(peer, restraint ? 'web' : depth, tlsDetail && !restraint);
    late.push(open.port);
    return [];
  });
  const examined = (await new PQueue({ concurrency: PORTS_AT_ONCE }).addAll(examinations))
    .flat()
    .sort((a, b) => a.service.port - b.service.port);
  if (late.length > 0)
    states.gaps.push({
      ports: late,
      reason: 'The scan met its time limit before every open port was examined.',
    });

  const ofPorts = (isNamed: boolean): number[] =>
    examined.flatMap(({ service, named }) => (named === isNamed ? service.port : []));
  const mixed = ofPorts(false).filter((port) => ofPorts(true).includes(port));
  if (mixed.length > 0)
    states.gaps.push({
      ports: mixed,
      reason: `A port of ${key} was recognised at only some of its addresses.`,
    });

  const live = swept.some(({ answered }) => answered);
  const limits = [...host.limits, ...states.gaps.map(({ reason }) => reason)];
  return {
    asset: hostAsset(key),
    subjects: [
      ...examined.flatMap(({ subjects }) => subjects),
      ...(states.closed.length > 0 ? closedSubjects(states.closed) : []),
      ...(dns?.subjects ?? []),
    ],
    gaps: states.gaps,
    reach: {
      guard,
      refusal: host.refusal?.message,
      restraint: restraint?.reason,
      closed: states.closed,
      tlsPorts: examined.flatMap(({ service, tls }) => (tls ? service.port : [])),
    },
    observation: {
      live,
      ...(live && {
        services: examined.map(({ service }) => service),
        fingerprints: examined.flatMap(({ fingerprints }) => fingerprints),
        ...portsLookedAt(examined, states),
      }),
      dnsRecords: dns?.dnsRecords,
      mentions: [...(dns?.mentions ?? []), ...examined.flatMap(({ mentions }) => mentions)],
      limits: [...limits, ...examined.flatMap(({ limit }) => limit ?? [])],
    },
  };
}

/** Gives each named host, and each member of a range that answered. */
export async function gatherNetwork(
  target: NetworkTarget,
  scope: ScopeRules,
  work: NetworkWork,
  report: ReportProgress,
): Promise<GatheredHost[]> {
  const started = performance.now();
  const { connectMs, totalMs } = work.timing;
  report(0, 'Looking up the targets');
  const { hosts, guard } = await findHosts(target, scope);
  const forbidden = hosts.map(({ refusal }) => (refusal instanceof NetworkFailure ? undefined : refusal));
  if (forbidden.every(Boolean)) throw forbidden[0];

  const settings = {
    rate: scope.rate ?? DEFAULT_CONNECT_RATE,
    connectMs,
    deadline: started + totalMs * SWEEP_SHARE,
  };
  const { byAddress, limit } = await sweepHosts(hosts, work.ports, settings, (fraction, step) =>
    report(fraction * SWEEP_SHARE, step),
  );
  const sweptOf = ({ addresses }: Host): SweptAddress[] =>
    addresses.flatMap((one) => byAddress.get(one) ?? []);
  let bare = 0;
  const present = hosts.filter((host) => {
    const [swept] = sweptOf(host);
    return host.named || swept?.open.length || (swept?.answered && ++bare <= MAX_HOSTS_WITHOUT_SERVICES);
  });
  if (present.length === 0) {
    const unswept = hosts.find(({ restraint }) => restraint)?.restraint?.reason;
    throw new Refusal(['No address in the range answered.', limit ?? unswept].filter(Boolean).join(' '));
  }
  const crowded = `Only ${MAX_HOSTS_WITHOUT_SERVICES} members of a range that have no open port are reported.`;
  const shared = [limit ?? [], bare > MAX_HOSTS_WITHOUT_SERVICES ? crowded : []].flat();

  let done = 0;
  const examinations = present.map((host) => async () => {
    report(SWEEP_SHARE + ((1 - SWEEP_SHARE) * done++) / present.length, `Examining ${host.key}`);
    host.limits.push(...shared);
    return examineHost(host, sweptOf(host), work, { guard, deadline: started + totalMs });
  });
  return new PQueue({ concurrency: HOSTS_AT_ONCE }).addAll(examinations);
}
