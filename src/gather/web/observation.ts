import type { Fingerprint, Observation, Service } from '@/domain/observation';
import { endpointOf } from '@/net/dial';
import type { OriginCertificates } from './certificates';
import { fingerprintsOf } from './fingerprints';
import type { Hop } from './redirects';
import type { Wire } from './wire';

function distinct<Item>(items: Item[], keyOf: (item: Item) => unknown[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(keyOf(item)), item])).values()];
}

export function observe(
  hops: Hop[],
  probed: Fingerprint[],
  certificates: Map<string, OriginCertificates>,
  wire: Wire,
): Observation {
  const answered = hops.flatMap(({ url, page }) =>
    page
      ? [{ url, fingerprints: fingerprintsOf(page.response.headers, page.document?.generators ?? []) }]
      : [],
  );
  if (answered.length === 0) return { live: false };
  // The first answer of an origin speaks for its service.
  const firsts = distinct(answered.toReversed(), ({ url }) => [url.origin]).reverse();
  const services = firsts.flatMap(({ url, fingerprints }): Service[] => {
    const server = fingerprints.find(({ type }) => type === 'server');
    const service = {
      ...endpointOf(url),
      protocol: url.protocol.slice(0, -1),
      product: server?.name,
      version: server?.version,
    };
    const served = certificates.get(url.origin)?.served ?? [];
    if (served.length === 0) return [{ ...service, address: wire.addressOf(url) }];
    return served.map(({ address, certificate }) => ({ ...service, address, certificates: [certificate] }));
  });
  return {
    live: true,
    ports: [...new Set(hops.map(({ url }) => endpointOf(url).port))],
    services: distinct(services, ({ address, port }) => [address, port]),
    fingerprints: distinct(
      [
        ...probed,
        ...answered.flatMap(({ url, fingerprints }) =>
          fingerprints.map((one) => ({ ...one, port: endpointOf(url).port })),
        ),
      ],
      ({ name, version }) => [name.toLowerCase(), version],
    ),
  };
}
