import type { Check } from '@/checks/check';
import { dnsChecks } from '@/checks/dns-checks';
import { exposureChecks, serviceChecks } from '@/checks/service-checks';
import { tlsChecks, tlsDetailChecks } from '@/checks/tls-checks';
import { Refusal } from '@/domain/errors';
import { LAST_PORT, parsePorts } from '@/domain/network-target';
import { DNS_RECORDS, portAreas } from '@/domain/place';
import type { Answerer } from '@/facts/query';
import type { ReportProgress, Subject } from '@/facts/subject';
import { DEFAULT_TIMING, gatherNetwork, type NetworkTiming } from '@/gather/network/gather';
import { COMMON_PORTS, likeliestFirst } from '@/gather/network/ports';
import type { Crew } from './agents/crew';
import type { Material } from './material';
import type { ScanPlan } from './plan';

type NetworkPlan = ScanPlan & { target: { kind: 'network' } };

function portsOf({ target, profile, scope: { onlyPorts } }: NetworkPlan): number[] {
  if (target.ports === undefined && onlyPorts) return likeliestFirst(onlyPorts);
  const listed = target.ports ?? (profile === 'Full Scan' ? `1-${LAST_PORT}` : undefined);
  const ports = likeliestFirst(listed === undefined ? COMMON_PORTS : parsePorts(listed));
  const permitted = onlyPorts ? ports.filter((port) => onlyPorts.includes(port)) : ports;
  if (permitted.length === 0) throw new Refusal('None of the listed ports may be dialled on these targets.');
  return permitted;
}

/** A subject on which none of the checks can run. */
function unexamined(checks: readonly Check[], areas: string[], reason: string): Subject {
  const facts = new Set(checks.flatMap(({ needs }) => Object.values(needs).map(({ name }) => name)));
  const reply = (): Promise<never> => Promise.reject(new Error(reason));
  return { areas, answerers: [...facts].map((name): Answerer => ({ name, reply })) };
}

/** Where no port is closed or recognised, nothing else says why the checks of services did not run. */
function unrecognised(checks: readonly Check[], subjects: readonly Subject[]): Subject {
  const answered = new Set(subjects.flatMap(({ answerers }) => answerers.map(({ name }) => name)));
  const left = checks.filter(({ needs }) => !Object.values(needs).some(({ name }) => answered.has(name)));
  return unexamined(left, [], 'No service was recognised on the open ports.');
}

export async function scanNetwork(
  plan: NetworkPlan,
  report: ReportProgress,
  timing: NetworkTiming = DEFAULT_TIMING,
  crew?: Crew,
): Promise<Material> {
  const { target, profile, scope } = plan;
  const [isSurface, isFull] = [profile === 'Attack Surface Scan', profile === 'Full Scan'];
  const portChecks = [
    ...(isSurface ? exposureChecks : serviceChecks),
    ...tlsChecks.filter(({ id }) => isFull || !tlsDetailChecks.includes(id)),
  ];
  const work = {
    ports: portsOf(plan),
    depth: isSurface ? 'names' : 'logins',
    tlsDetail: isFull,
    timing,
  } as const;
  const hosts = await gatherNetwork(target, scope, work, report);
  return {
    checks: portChecks,
    assets: hosts.map(({ gaps, subjects, reach, ...host }) => ({
      ...host,
      byAgents:
        crew &&
        (async () =>
          (await import('./agents/in-network-scan')).judgeNetworkHost(
            crew,
            { ...host, subjects, gaps, reach },
            profile,
          )),
      subjects: [
        ...subjects,
        ...gaps.map(({ ports, reason }) => unexamined(portChecks, portAreas(ports), reason)),
        unrecognised(portChecks, subjects),
      ],
      // An address has no records, and an excluded name is not asked for them.
      moreChecks: subjects.some(({ areas }) => areas.includes(DNS_RECORDS)) ? dnsChecks : [],
    })),
  };
}
