const MAX_REMEMBERED = 50_000;
const MAX_LABEL_LENGTH = 70;

/** How a crawl came to an address. */
export interface Way {
  from: string;
  by: 'link' | 'form' | 'script' | 'redirect' | 'rule';
  /** A link's words, or a rule's name. */
  label?: string;
}

export interface Leg {
  url: string;
  /** Absent where the trail starts: at one of the scan's URLs, or one that a sitemap lists. */
  way?: Way;
}

/** The first way that a crawl found to each address. */
export interface Trail {
  note(url: string, way?: Way): void;
  /** What a script names is put down to the page that loads it. */
  noteScript(url: string, page: string): void;
  /** From the start of the trail to this address. */
  legsTo(url: string): Leg[];
}

export function createTrail(): Trail {
  const ways = new Map<string, Way | undefined>();
  const loaders = new Map<string, string>();
  const before = (url: string): string | undefined => {
    const from = ways.get(url)?.from;
    return from && (loaders.get(from) ?? from);
  };
  return {
    noteScript(url, page) {
      if (!loaders.has(url) && loaders.size < MAX_REMEMBERED) loaders.set(url, page);
    },
    note(url, way) {
      if (!ways.has(url) && ways.size < MAX_REMEMBERED) ways.set(url, way);
    },
    legsTo(end) {
      const legs = new Map<string, Way | undefined>();
      for (let url: string | undefined = end; url && !legs.has(url); url = before(url))
        legs.set(url, ways.get(url));
      return [...legs].reverse().map(([url, way], index) => (index === 0 ? { url } : { url, way }));
    },
  };
}

/** `shown` is the leg's address as the reader may see it, and `mask` hides the secrets in a text. */
export function describeLeg({ way }: Leg, shown: string, mask: (text: string) => string): string {
  const label = mask(way?.label ?? '')
    .replace(/\s+/g, ' ')
    .trim();
  const words = label.length > MAX_LABEL_LENGTH ? `${label.slice(0, MAX_LABEL_LENGTH - 1)}…` : label;
  switch (way?.by) {
    case undefined:
      return `Open ${shown}`;
    case 'link':
      return words ? `Follow the link "${words}" to ${shown}` : `Follow a link to ${shown}`;
    case 'form':
      return `Submit the form to ${shown}`;
    case 'script':
      return `Open ${shown}, which a script names`;
    case 'rule':
      return `Follow the rule "${words}" to ${shown}`;
    case 'redirect':
      return `Follow the redirect to ${shown}`;
  }
}
