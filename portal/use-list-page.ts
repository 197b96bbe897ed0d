import { fieldOf, type Filter, validFilters, valuesOf } from '@/domain/filter';
import { pathWithQuery } from '@/domain/portal-path';
import { createPreference } from '@/ui/preference';
import type { SearchArea } from '@/ui/search-area';
import { DEFAULT_PAGE_SIZE, type ListView, PAGE_SIZES, type Sort } from '@/ui/table/column';
import { useQueryPairs } from './query-string';
import { history } from './web-host';

const useChosenSize = createPreference('glacis.rows', { size: DEFAULT_PAGE_SIZE });

export interface ListPage {
  filters: Filter[];
  setFilters: (filters: readonly Filter[]) => void;
  /** Undefined while no filter applies, as `DataTable` expects. */
  onClearFilters?: () => void;
  view: ListView;
}

/** Filters, page and order of a list. They live in the URL, so links, reloads and the back button all keep them. */
export function useListPage(area: Pick<SearchArea, 'fields'> | undefined, defaultSort?: Sort): ListPage {
  const pairs = useQueryPairs();
  const filters = validFilters(pairs, area?.fields ?? []);
  const [page, rows, sort] = ['page', 'rows', 'sort'].map((name) => valuesOf(pairs, name)[0]);
  const chosen = useChosenSize().size;
  // A link to a later page means the same rows for everyone.
  const size = rows ?? (page ? undefined : String(chosen));
  const fieldName = (name: string): string => fieldOf(area?.fields ?? [], name)?.name ?? name;
  const replace = (names: string[], added: readonly Filter[]): void => {
    const kept = pairs.filter(({ name }) => name !== 'page' && !names.includes(fieldName(name)));
    history.push(pathWithQuery(location.pathname, [...kept, ...added]));
  };
  const setFilters = (next: readonly Filter[]): void =>
    replace(area?.fields.map(({ name }) => name) ?? [], next);

  return {
    filters,
    setFilters,
    onClearFilters: filters.length > 0 ? () => setFilters([]) : undefined,
    view: {
      page: /^[1-9]\d{0,6}$/.test(page ?? '') ? Number(page) : 1,
      pageSize: PAGE_SIZES.find((one) => String(one) === size) ?? DEFAULT_PAGE_SIZE,
      sort: sort ? { by: sort.replace(/^-/, ''), descending: sort.startsWith('-') } : defaultSort,
      onSort: ({ by, descending }) =>
        replace(['sort'], [{ name: 'sort', value: descending ? `-${by}` : by }]),
      onPaging(paging) {
        useChosenSize.setState({ size: paging.pageSize });
        replace(
          ['rows'],
          [
            ...(paging.pageSize === DEFAULT_PAGE_SIZE
              ? []
              : [{ name: 'rows', value: String(paging.pageSize) }]),
            ...(paging.page === 1 ? [] : [{ name: 'page', value: String(paging.page) }]),
          ],
        );
      },
    },
  };
}
