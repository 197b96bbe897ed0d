import type { ReactNode } from 'react';
import type { Column } from './column';
import { DataTable } from './data-table';
import { useListView } from './use-list-view';

interface LocalTableProps<Item> {
  label: string;
  columns: readonly Column<Item>[];
  items: readonly Item[];
  linkOf?: (item: Item) => string;
  empty?: ReactNode;
  pageSize?: number;
}

/** Pages through rows that are all at hand. A short table has no pager. */
export function LocalTable<Item>({ items, empty, pageSize = 25, ...rest }: LocalTableProps<Item>): ReactNode {
  const view = useListView(undefined, pageSize);
  const shown = items.slice((view.page - 1) * view.pageSize, view.page * view.pageSize);
  return (
    <DataTable
      {...rest}
      items={shown}
      keyOf={(item) => shown.indexOf(item)}
      view={view}
      count={items.length > pageSize ? items.length : undefined}
      empty={empty}
    />
  );
}
