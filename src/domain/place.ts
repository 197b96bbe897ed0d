/**
 * Where a finding is, in terms that survive a rebuild or a redeployment. It is part of the finding's
 * identity, so it never holds a line number, a version, a secret or prose. `item` tells apart several
 * findings of one check at one spot: a permission, a cookie's name, a domain.
 */
export type Place =
  | { kind: 'app'; item?: string }
  | { kind: 'component'; name: string; item?: string }
  | { kind: 'file'; path: string; item?: string }
  | { kind: 'code'; className: string; method?: string; item?: string }
  | { kind: 'origin'; origin: string; item?: string }
  | { kind: 'url'; url: string; item?: string }
  | { kind: 'port'; port: number; transport: 'tcp' | 'udp'; item?: string }
  | { kind: 'dns'; name: string; item?: string };

const RECORD_ID = /^(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|(?=.*\d)[\da-f]{16,})$/i;

function originOf({ protocol, hostname, port }: URL): string {
  return `${protocol}//${hostname.replace(/\.$/, '')}${port && `:${port}`}`;
}

export function canonicalOrigin(url: string): string {
  return originOf(new URL(url));
}

/** `/users/17?tab=a` and `/users/18/` are one place: `/users/:id`. */
export function urlPattern(url: string): string {
  const parsed = new URL(url);
  const segments = parsed.pathname
    .split('/')
    // Servlet containers append the session to a segment, after a semicolon.
    .map((segment) => segment.replace(/;.*/, ''))
    .filter(Boolean)
    .map((segment) => (RECORD_ID.test(segment) ? ':id' : segment));
  return `${originOf(parsed)}/${segments.join('/')}`;
}

export function normalisePlace(place: Place): Place {
  if (place.kind === 'url') return { ...place, url: urlPattern(place.url) };
  if (place.kind === 'origin') return { ...place, origin: canonicalOrigin(place.origin) };
  return place;
}

function spotOf(place: Place): string[] {
  switch (place.kind) {
    case 'app':
      return [];
    case 'component':
    case 'dns':
      return [place.name];
    case 'file':
      return [place.path];
    case 'code':
      return [place.className, place.method ?? ''];
    case 'origin':
      return [canonicalOrigin(place.origin)];
    case 'url':
      return [urlPattern(place.url)];
    case 'port':
      return [`${place.port}/${place.transport}`];
  }
}

/** Equal for two places exactly when they are the same place. */
export function placeKey(place: Place): string {
  return JSON.stringify([place.kind, ...spotOf(place), place.item ?? '']);
}

export function describePlace(place: Place): string {
  return [...spotOf(place), place.item].filter(Boolean).join(' · ');
}

/**
 * What a scan must examine to say whether a finding is still at this place. An app is read whole, which
 * also proves a removed component gone; a site is examined one origin, URL pattern or port at a time.
 * A name's DNS records are read together.
 */
export function areaOf(place: Place): string {
  if (place.kind === 'dns') return DNS_RECORDS;
  const remote = place.kind === 'origin' || place.kind === 'url' || place.kind === 'port';
  return remote ? `${place.kind} ${spotOf(place).join('')}` : WHOLE_APP;
}

export const WHOLE_APP = 'app';
export const DNS_RECORDS = 'dns';

/** The areas of many TCP ports, each run of them as one: `port 22/tcp`, `port 1024-65535/tcp`. */
export function portAreas(ports: readonly number[]): string[] {
  const runs: PortRun[] = [];
  for (const port of [...new Set(ports)].sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.[1] === port - 1) run[1] = port;
    else runs.push([port, port]);
  }
  return runs.map(portRunArea);
}

export function portRunArea([first, last]: PortRun): string {
  return `port ${first === last ? first : `${first}-${last}`}/tcp`;
}

export type PortRun = [first: number, last: number];

/** The TCP ports in which an area lies. An origin lies in its port; a URL, which a crawl must reach, in none. */
export function portsOfArea(area: string): PortRun | undefined {
  const [, first, last = first] = /^port (\d+)(?:-(\d+))?\/tcp$/.exec(area) ?? [];
  if (first) return [Number(first), Number(last)];
  const [, scheme, given] = /^origin (https?):\/\/.*?(?::(\d+))?$/.exec(area) ?? [];
  const port = Number(given ?? (scheme === 'https' ? 443 : 80));
  return scheme ? [port, port] : undefined;
}
