import type { RiskRating } from '@/domain/risk';
import type { ProductRanges } from '@/scan/advisories/version-verdict';

/** One party's word on which versions have the flaw. */
export interface Source {
  name: string;
  products: ProductRanges[];
}

/** What a question turns out to be about. */
export interface Matter {
  /** The first is its own. The others are those of the same flaw under other ids. */
  keys: [string, ...string[]];
  /** The id, or the product with its range. */
  label: string;
  aliases: string[];
  title: string;
  summary: string;
  risk: RiskRating | null;
  sources: Source[];
  /** Why no product is known, if none is. */
  gap?: string;
  /** What the user should know about the answer. */
  notes: string[];
  /** Products that its description names, where no range is known. */
  mentioned: string[];
}
