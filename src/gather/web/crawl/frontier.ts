import { urlPattern } from '@/domain/place';

const MAX_URL_LENGTH = 2048;
const MAX_SEGMENTS = 16;
const MAX_REPEATS = 3;
/** Pages in a row that each lead to one more of the same shape, as "next month" does. */
const MAX_RUN = 40;
const MAX_OF_A_SHAPE = 50;
const MAX_QUERIES_OF_A_PATH = 250;
/** So many of a shape are read before any further one, so that a catalogue cannot use up the crawl. */
const FIRST_OF_A_SHAPE = 3;
const MAX_WAITING = 50_000;
const DATE = /\/(19|20)\d\d[/-]\d\d?([/-]\d\d?)?\/?$/;

/** The URLs that a crawl has yet to read. It lets each in once, and keeps traps out. */
export interface Frontier {
  add(url: string, foundOn?: string): void;
  /** For a URL that is read in another way. */
  skip(url: string): void;
  sourceOf(url: string): string | undefined;
  next(): string | undefined;
  readonly waiting: number;
}

/** Equal for URLs that differ only in numbers and ids. */
function shapeOf(url: URL): string {
  const query = [...url.searchParams].map(
    ([name, value]) => `${name}=${/^[\da-f-]{16,}$/i.test(value) ? 0 : value}`,
  );
  return `${urlPattern(url.href).slice(url.origin.length)}?${query.sort().join('&')}`.replace(/-?\d+/g, '0');
}

function grows({ href, pathname }: URL): boolean {
  const segments = pathname.split('/').filter(Boolean);
  if (href.length > MAX_URL_LENGTH || segments.length > MAX_SEGMENTS) return true;
  return segments.some((segment) => segments.filter((other) => other === segment).length > MAX_REPEATS);
}

function keyOf(url: URL): string {
  const query = url.search.slice(1).split('&').sort().join('&');
  return `${url.pathname.replace(/;jsessionid=[^/]*/i, '')}?${query}`;
}

/** `onTrap` is told which kind of limit kept a URL out. */
export function createFrontier(onTrap: (limit: string, url: string) => void): Frontier {
  const seen = new Map<string, { shape: string; run: number; foundOn?: string }>();
  const counts = new Map<string, number>();
  const [soon, later]: [string[], string[]] = [[], []];
  const count = (key: string): number => counts.set(key, (counts.get(key) ?? 0) + 1).get(key) ?? 0;

  function trapOf(url: URL, run: number, ofShape: number): string | undefined {
    if (grows(url)) return 'addresses that keep growing';
    if (run > MAX_RUN) return `a chain of more than ${MAX_RUN} like pages`;
    if ((url.search || DATE.test(url.pathname)) && ofShape > MAX_OF_A_SHAPE) {
      return `more than ${MAX_OF_A_SHAPE} addresses that differ only in numbers`;
    }
    if (url.search && count(`path ${url.pathname}`) > MAX_QUERIES_OF_A_PATH) {
      return `more than ${MAX_QUERIES_OF_A_PATH} queries of one path`;
    }
    return undefined;
  }

  return {
    add(address, foundOn) {
      const url = new URL(address);
      const key = keyOf(url);
      if (seen.has(key)) return;
      if (seen.size >= MAX_WAITING) return onTrap(`more than ${MAX_WAITING} addresses`, address);
      const shape = shapeOf(url);
      const parent = foundOn === undefined ? undefined : seen.get(keyOf(new URL(foundOn)));
      const run = parent?.shape === shape ? parent.run + 1 : 1;
      seen.set(key, { shape, run, foundOn });
      const ofShape = count(shape);
      const trap = trapOf(url, run, ofShape);
      if (trap) onTrap(trap, address);
      else (ofShape <= FIRST_OF_A_SHAPE ? soon : later).push(address);
    },
    skip(address) {
      const url = new URL(address);
      seen.set(keyOf(url), { shape: shapeOf(url), run: 1 });
    },
    sourceOf: (address) => seen.get(keyOf(new URL(address)))?.foundOn,
    next: () => soon.shift() ?? later.shift(),
    get waiting() {
      return soon.length + later.length;
    },
  };
}
