import { isIP } from 'node:net';
import type { ScanProfile } from '@/domain/scan';
import type { Service } from '@/domain/observation';
import { DNS_RECORDS, portAreas } from '@/domain/place';
import type { GatheredHost } from '@/gather/network/gather';
import { UNKNOWN } from '@/gather/network/naming/identify';
import { PRINTER_PORTS } from '@/gather/network/ports';
import { WEB_LIMITS } from '@/gather/web/limits';
import { createRecorder } from '@/gather/web/recorder';
import { createRedactor } from '@/gather/web/redactor';
import { createWire } from '@/gather/web/wire';
import { describeEndpoint } from '@/net/dial';
import type { NetworkScan as Api } from '../starters/module/glacis';
import { liveWire } from './live-wire';
import type { Facts, Station } from './station';

const NO_REQUESTS = 'Agents send requests only in a Full Scan.';

function factsOf({ asset, observation }: GatheredHost, services: Service[]): Facts<Api['facts']> {
  const { dnsRecords, fingerprints = [] } = observation;
  const unnamed = services.filter(({ protocol, versionUnasked }) => protocol === UNKNOWN || versionUnasked);
  const unsure = { areas: unnamed.flatMap(({ port }) => portAreas([port])) };
  return {
    services: () => ({
      value: services.map(({ port, protocol, product, version, certificates: [first] = [] }) => ({
        ...{ port, protocol, product, version },
        certificate: first && {
          ...{ subject: first.subject, issuer: first.issuer, names: first.names },
          ...{ validFrom: first.validFrom, validTo: first.validTo },
        },
      })),
      unsure,
    }),
    technologies: () => ({
      value: fingerprints.map(({ name, version, port }) => ({ name, version, port })),
      unsure,
    }),
    dnsRecords: () => ({
      value: (dnsRecords ?? []).map(({ record, value }) => ({ type: record, value })),
      gap: dnsRecords || isIP(asset.key) ? undefined : `The DNS records of ${asset.key} were not read.`,
    }),
  };
}

/** Call `close` once the agents have run. */
export function networkStation(
  gathered: GatheredHost,
  profile: ScanProfile,
): Station & { close(): Promise<void> } {
  const { asset, observation, gaps, reach } = gathered;
  const { guard } = reach;
  const host = asset.key;
  const services = [...new Map(observation.services?.map((one) => [one.port, one])).values()];
  const open = services.filter(({ port }) => !PRINTER_PORTS.includes(port));
  const origins = open
    .filter(({ protocol }) => protocol === 'http' || protocol === 'https')
    .map(({ protocol, port }) => new URL(`${protocol}://${describeEndpoint({ host, port })}`).origin);
  const unsettled = new Set(gaps.flatMap(({ ports }) => ports));
  const settled = (ports: number[]): number[] => ports.filter((port) => !unsettled.has(port));
  const inactive = reach.restraint ?? (profile === 'Full Scan' ? undefined : NO_REQUESTS);
  const redactor = createRedactor();
  // A network scan takes no proxy.
  const wire = createWire(
    { ...guard, rules: { ...guard.rules, proxy: undefined } },
    redactor,
    createRecorder(),
    WEB_LIMITS,
  );

  return {
    kind: 'network',
    name: host,
    target: { host, origins },
    facts: factsOf(gathered, services),
    wire: liveWire({
      ...{ guard, redactor, inactive },
      target: {
        host,
        origins,
        ports: open.map(({ port }) => ({ port, tls: reach.tlsPorts.includes(port) })),
      },
      // There is no session to leave out.
      send: (request) => wire.send({ ...request, purpose: 'probe' }),
      addressOf: (port) => open.find((one) => one.port === port)?.address,
    }),
    inactive,
    areas: [
      ...settled(services.map(({ port }) => port)).flatMap((port) => portAreas([port])),
      ...(observation.dnsRecords || (isIP(host) && observation.live) ? [DNS_RECORDS] : []),
    ],
    closed: portAreas(settled(reach.closed)),
    gap: gaps[0]?.reason,
    mask: redactor.body,
    hide: redactor.keep,
    close: wire.close,
  };
}
