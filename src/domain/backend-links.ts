import type { AppSummary } from './observation';

/** An app may bundle a list of addresses, and each scan's links are kept in the asset's history. */
const MAX_PATHS_PER_HOST = 100;

const USUAL_PORTS: Partial<Record<string, number>> = {
  http: 80,
  ws: 80,
  https: 443,
  wss: 443,
  ftp: 21,
  mqtt: 1883,
  mqtts: 8883,
};

/** Only `host` is set where the app names no address on it. */
export interface BackendLink {
  host: string;
  scheme?: string;
  port?: number;
  path?: string;
}

/** A host's root on the usual port reads as the bare host. */
export function describeLink({ host, port = 443, path = '/' }: BackendLink): string {
  return `${host}${port === 443 ? '' : `:${port}`}${path === '/' ? '' : path}`;
}

export function backendLinksOf({
  hosts,
  endpoints = [],
}: Pick<AppSummary, 'hosts' | 'endpoints'>): BackendLink[] {
  const byHost = new Map(hosts.map((host) => [host, new Map<string, BackendLink>()]));
  for (const { host, scheme, port = USUAL_PORTS[scheme], path } of endpoints) {
    const link = { host, scheme, port, path: path || '/' };
    byHost.get(host)?.set(describeLink(link), link);
  }
  return [...byHost].flatMap(([host, links]): BackendLink[] => {
    const sorted = [...links].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, link]) => link);
    return sorted.length > 0 ? sorted.slice(0, MAX_PATHS_PER_HOST) : [{ host }];
  });
}
