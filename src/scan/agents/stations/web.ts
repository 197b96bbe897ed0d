import { hostAsset } from '@/domain/asset';
import { areaOf } from '@/domain/place';
import { whyBlocked } from '@/facts/web';
import { fingerprintsOf } from '@/gather/web/fingerprints';
import type { SiteReply } from '@/gather/web/site';
import type { Visit } from '@/gather/web/visit';
import { whyPassive, type WebScan } from '@/gather/web/web-scan';
import { endpointOf } from '@/net/dial';
import type { WebScan as Api } from '../starters/module/glacis';
import type { AgentReply } from '../wire';
import { liveWire, withoutCredentials } from './live-wire';
import type { Facts, Reading, Station } from './station';

const NO_REQUESTS = 'Agents send no requests in a Fast Scan. Run a Full Web Scan.';
const NO_ENDPOINTS = 'A Fast Scan does not look for endpoints. Run a Full Web Scan.';
const BEHIND_PROXY = 'Agents open no TCP or TLS connection through a proxy.';
const CLOSED = [400, 401, 403, 405];

const areaOfUrl = (url: string): string => areaOf({ kind: 'url', url });

export function webStation(visit: Visit, scan: WebScan, hasCredentials: boolean): Station {
  const { origin, entrances, site } = visit;
  const { guard, redactor } = scan;
  const { port } = endpointOf(new URL(origin));
  const host = hostAsset(new URL(origin).hostname).key;
  const ofOrigin = [areaOf({ kind: 'origin', origin })];
  const inactive = scan.isPassive(origin) ? whyPassive(origin) : site ? undefined : NO_REQUESTS;
  // Some of an origin's pages cannot vouch for all of it.
  const unsure = site && !site.gap ? undefined : { areas: ofOrigin, reason: site?.gap };

  function listOf(replies: SiteReply[]): (index: number) => Reading<AgentReply | undefined> {
    return (index) => {
      const reply = replies[index];
      if (!reply) return { value: undefined, unsure };
      const value = withoutCredentials(reply, redactor);
      const areas = [areaOfUrl(value.url)];
      const reason = reply.blocked ?? reply.cut ?? whyBlocked(reply.url, reply.status);
      if (!reason) return { value, areas, unsure };
      // A crawl always meets pages that are closed to it.
      if (site && !reply.blocked && CLOSED.includes(reply.status)) return { value, unsure: { areas } };
      return { value, unsure: { areas: [...areas, ...ofOrigin], reason } };
    };
  }

  const facts: Facts<Api['facts']> = {
    endpoints() {
      if (!site) return { value: [], gap: NO_ENDPOINTS };
      const value = site.endpoints.map(({ method, url, parameters }) => ({
        method,
        url: redactor.text(url),
        // Their values may be test credentials.
        parameters: parameters.map((one) => ({ name: one.name, in: one.in })),
      }));
      return { value, areas: value.map(({ url }) => areaOfUrl(url)), unsure };
    },
    technologies() {
      const pages = entrances.flatMap(({ page }) => page ?? []);
      const seen = pages.flatMap(({ response, document }) =>
        fingerprintsOf(response.headers, document?.generators ?? []),
      );
      const distinct = new Map(
        seen.map(({ name, version }) => [`${name} ${version}`, { name, version, port }]),
      );
      const [gap] = pages.flatMap(
        ({ blocked, response }) => blocked ?? whyBlocked(response.url, response.status) ?? [],
      );
      return { value: redactor.deep([...distinct.values()]), gap };
    },
  };

  return {
    kind: 'web',
    name: origin,
    target: { host, origin },
    facts,
    lists: { pages: listOf(visit.pages), scripts: listOf(visit.scripts) },
    wire: liveWire({
      ...{ guard, redactor, inactive, hasCredentials },
      target: { host, origins: [origin], ports: origin.startsWith('https:') ? [{ port, tls: true }] : [] },
      send: (request) => (site ? site.send(request) : Promise.reject(new Error(NO_REQUESTS))),
      noSockets: guard.rules.proxy && BEHIND_PROXY,
    }),
    inactive,
    areas: ofOrigin,
    gap: scan.logins.gapAt(origin),
    mask: redactor.body,
    hide: redactor.keep,
  };
}
