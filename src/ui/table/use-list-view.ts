import { useState } from 'react';
import { DEFAULT_PAGE_SIZE, type ListView, type Sort } from './column';

/** Page and order of a table that is not the subject of its page, and so has no place in the URL. */
export function useListView(initialSort?: Sort, pageSize: number = DEFAULT_PAGE_SIZE): ListView {
  const [state, setState] = useState({ page: 1, pageSize, sort: initialSort });
  return {
    ...state,
    onPaging: (paging) => setState({ ...state, ...paging }),
    onSort: (sort) => setState({ ...state, sort, page: 1 }),
  };
}
