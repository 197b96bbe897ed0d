import type { Filter } from '@/domain/filter';
import type { ListView } from '@/ui/table/column';

/** What a page reads from its URL for a list. */
export interface ListProps {
  filters: readonly Filter[];
  setFilters: (filters: readonly Filter[]) => void;
  onClearFilters?: () => void;
  view: ListView;
}

/** The other values in a page's URL. Undefined takes one out. */
export interface Settings {
  get: (name: string) => string | undefined;
  set: (values: Record<string, string | undefined>) => void;
}
