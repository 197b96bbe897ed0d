import { urlPattern } from '@/domain/place';
import type { Endpoint, SiteReply } from '../site';
import { queryParameters } from './forms';
import { routeOf, routingParameters } from './routes';

const PAGES_OF_A_PATTERN = 5;
const MAX_KEPT_BYTES = 24 * 1024 ** 2;
const ROUTES_OF_A_PATTERN = 20;
const MAX_ENDPOINTS = 2000;

/** What a crawl keeps for the probes, within bounds. */
export interface Collection {
  pages: SiteReply[];
  scripts: SiteReply[];
  endpoints: Endpoint[];
  keepPage(reply: SiteReply): void;
  keepScript(reply: SiteReply): void;
  /** Whether it is a new one. */
  keepEndpoint(endpoint: Endpoint): boolean;
}

export function createCollection(onLimit: (sentence: string) => void): Collection {
  const [pages, scripts, endpoints]: [SiteReply[], SiteReply[], Endpoint[]] = [[], [], []];
  const counts = new Map<string, number>();
  const add = (key: string, amount = 1): number =>
    counts.set(key, (counts.get(key) ?? 0) + amount).get(key) ?? 0;

  /** Past the limit, the routes of a pattern count as one: they are then likelier to name records than code. */
  function withRoute(key: string, route: string): string {
    const routed = `${key} ${route}`;
    return counts.has(routed) || add(`routes ${key}`) <= ROUTES_OF_A_PATTERN ? routed : key;
  }

  function keep(list: SiteReply[], name: string, reply: SiteReply): void {
    if (add(name, reply.bytes.length) <= MAX_KEPT_BYTES) list.push(reply);
    else onLimit(`Only ${MAX_KEPT_BYTES / 1024 ** 2} MiB of ${name} were kept for the further checks.`);
  }

  return {
    pages,
    scripts,
    endpoints,
    keepPage(reply) {
      const parameters = queryParameters(new URL(reply.url));
      const names = parameters.map(({ name }) => name).sort();
      const key = withRoute(`page ${urlPattern(reply.url)} ${names}`, routeOf(parameters));
      if (add(key) <= PAGES_OF_A_PATTERN) keep(pages, 'pages', reply);
    },
    keepScript(reply) {
      if (add(`script ${reply.url}`) === 1) keep(scripts, 'scripts', reply);
    },
    keepEndpoint(endpoint) {
      const { method, url, parameters, graphql } = endpoint;
      const names = parameters.map(({ name }) => name).sort();
      const takesMore = parameters.length > routingParameters(parameters).length;
      const key = JSON.stringify([method, urlPattern(url), names, graphql]);
      if (add(withRoute(key, takesMore ? routeOf(parameters) : '')) > 1) return false;
      if (endpoints.length < MAX_ENDPOINTS) return endpoints.push(endpoint) > 0;
      onLimit(`Only ${MAX_ENDPOINTS.toLocaleString('en')} endpoints of an origin are kept.`);
      return false;
    },
  };
}
