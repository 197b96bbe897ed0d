import { isIP } from 'node:net';
import type { DiscoveryPlan } from '@/domain/discovery';
import { Refusal } from '@/domain/errors';
import { inRange, parseRange } from '@/net/ranges';
import { parseExclusion } from '@/net/scope-guard';
import { brandOf, hostKeyOf, isPublicSuffix, parentOf } from './names';

/** Shorter names turn up inside unrelated ones by chance. */
const MIN_BRAND_LENGTH = 4;

function seedKeyOf(typed: string): string {
  const key = typed.includes('/') ? parseRange(typed) : hostKeyOf(typed);
  if (!key) throw new Refusal(`"${typed}" is not a host name, address or CIDR range.`);
  return key;
}

/** What is confirmed, and what is off limits. */
export class Bounds {
  readonly seeds: Set<string>;
  readonly names: string[];
  readonly addresses: string[];
  readonly ranges: string[];
  /** The seed names that lie below no other. */
  readonly roots: Set<string>;
  /** The seeds whose subdomains are theirs too. */
  readonly #owners: Set<string>;
  readonly #brands: string[];
  readonly #rejected: Set<string>;
  readonly #excluded: Set<string>;
  readonly #excludedRanges: string[];

  constructor({ seeds, rejected, scope }: DiscoveryPlan) {
    this.#rejected = new Set(rejected.map((key) => hostKeyOf(key) ?? key.toLowerCase()));
    this.#excluded = new Set(scope.exclude.map(parseExclusion));
    this.#excludedRanges = [...this.#excluded].filter((entry) => entry.includes('/'));
    this.seeds = new Set(seeds.map(seedKeyOf).filter((key) => !this.#isExcluded(key)));
    const all = [...this.seeds];
    this.ranges = all.filter((key) => key.includes('/'));
    this.addresses = all.filter((key) => isIP(key));
    this.names = all.filter((key) => !key.includes('/') && !isIP(key));
    this.#owners = new Set(this.names.filter((name) => !isPublicSuffix(name)));
    this.roots = new Set([...this.#owners].filter((name) => !this.seedOver(parentOf(name))));
    const brands = new Set(this.names.map((name) => brandOf(name) ?? ''));
    this.#brands = [...brands].filter((brand) => brand.length >= MIN_BRAND_LENGTH);
  }

  /** The nearest seed at or above a name. */
  seedOver(name: string): string | undefined {
    for (let at = name; at; at = parentOf(at)) if (this.#owners.has(at)) return at;
    return undefined;
  }

  rangeOver(address: string): string | undefined {
    return this.ranges.find((range) => inRange(address, range));
  }

  bearsBrand(text: string): boolean {
    return this.#brands.some((brand) => text.toLowerCase().includes(brand));
  }

  /** Rejecting a name rejects those below it, down to the next seed. */
  forbids(key: string): boolean {
    if (this.#excluded.size > 0 && this.#isExcluded(key)) return true;
    if (this.#rejected.size === 0) return false;
    for (let at = key.toLowerCase(); at && !this.seeds.has(at); at = parentOf(at))
      if (this.#rejected.has(at)) return true;
    return false;
  }

  /** For apps, organisations and the like, whose dots mean nothing. */
  rejects(key: string): boolean {
    return this.#rejected.has(key.toLowerCase());
  }

  #isExcluded(key: string): boolean {
    const [address = '', bits = 128] = key.split('/');
    if (isIP(address)) {
      return this.#excludedRanges.some(
        (range) => Number(range.split('/')[1]) <= Number(bits) && inRange(address, range),
      );
    }
    for (let at = parentOf(key); at; at = parentOf(at)) if (this.#excluded.has(`*.${at}`)) return true;
    return this.#excluded.has(key);
  }
}
