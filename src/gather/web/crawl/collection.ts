import { urlPattern } from '@/domain/place';
import type { Endpoint, SiteReply } from '../site';

const PAGES_OF_A_PATTERN = 5;
const MAX_KEPT_BYTES = 24 * 1024 ** 2;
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

  function keep(list: SiteReply[], name: string, reply: SiteReply): void {
    if (add(name, reply.bytes.length) <= MAX_KEPT_BYTES) list.push(reply);
    else onLimit(`Only ${MAX_KEPT_BYTES / 1024 ** 2} MiB of ${name} were kept for the further checks.`);
  }

  return {
    pages,
    scripts,
    endpoints,
    keepPage(reply) {
      const names = [...new URL(reply.url).searchParams.keys()].sort();
      if (add(`page ${urlPattern(reply.url)} ${names}`) <= PAGES_OF_A_PATTERN) keep(pages, 'pages', reply);
    },
    keepScript(reply) {
      if (add(`script ${reply.url}`) === 1) keep(scripts, 'scripts', reply);
    },
    keepEndpoint(endpoint) {
      const names = endpoint.parameters.map(({ name }) => name).sort();
      if (add(JSON.stringify([endpoint.method, urlPattern(endpoint.url), names, endpoint.graphql])) > 1)
        return false;
      if (endpoints.length < MAX_ENDPOINTS) return endpoints.push(endpoint) > 0;
      onLimit(`Only ${MAX_ENDPOINTS.toLocaleString('en')} endpoints of an origin are kept.`);
      return false;
    },
  };
}
