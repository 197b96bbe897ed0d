import type { RiskRating } from './risk';

export const FEED_FORMATS = ['kev', 'epss', 'osv', 'cve'] as const;
export type FeedFormat = (typeof FEED_FORMATS)[number];

/** Besides those that are named for a source. */
export const MAX_FEEDS = 20;

export interface FeedSummary {
  advisories: number;
  packages: number;
  ecosystems: string[];
  skipped: { reason: string; count: number }[];
  /** When its newest record was last modified. */
  newestTime: string;
}

/** A published flaw that one version of a library has. */
export interface LibraryFlaw {
  id: string;
  /** Its ids in other databases. */
  aliases?: string[];
  effect: string;
  /** The versions that have it. */
  range: string;
  risk: RiskRating;
}

/** The imported flaws of a package, as `packageOf` names it, in one version. */
export type FindFlaws = (packageId: string, version: string) => LibraryFlaw[];

export const idsOf = ({ id, aliases = [] }: Pick<LibraryFlaw, 'id' | 'aliases'>): string[] => [
  id,
  ...aliases,
];

/** Flaws that share an id or an alias are one. The first speaks for it, and gains the ids of the others. */
export function distinctFlaws(flaws: readonly LibraryFlaw[]): LibraryFlaw[] {
  let distinct: LibraryFlaw[] = [];
  for (const flaw of flaws) {
    const own = new Set(idsOf(flaw));
    const same = distinct.filter((known) => idsOf(known).some((id) => own.has(id)));
    const [first = flaw] = same;
    const aliases = [...new Set([...same, flaw].flatMap(idsOf))].filter((id) => id !== first.id);
    distinct = [...distinct.filter((known) => !same.includes(known)), { ...first, aliases }];
  }
  return distinct;
}

/** People know a flaw by its CVE id. */
export function nameOfFlaw({ id, aliases = [] }: Pick<LibraryFlaw, 'id' | 'aliases'>): string {
  const cves = aliases.filter((alias) => alias.startsWith('CVE-'));
  return cves.length > 0 ? `${id} (${cves.join(', ')})` : id;
}
