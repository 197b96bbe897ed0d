import { AddRegular, DeleteRegular, EditRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import type { Loadable } from '@/ui/states';
import { actionsColumn } from '@/ui/table/actions-column';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { inTreeOrder } from './tree';
import { TreeName } from './tree-name';

const PAGE_SIZE = 100;

interface TreeItem {
  id: number;
  name: string;
  depth: number;
  parent: { id: number; name: string } | null;
}

interface TreeTableProps<Item> {
  label: string;
  query: Loadable<unknown>;
  /** Those that match. One whose parent does not is shown at the top level. */
  items: readonly Item[] | undefined;
  /** After the name. */
  columns: readonly Column<Item>[];
  /** Absent for a user who may change nothing. */
  editing?: { edit: (item: Item) => void; addChild: (item: Item) => void; remove: (item: Item) => void };
  empty: ReactNode;
  onClearFilters?: () => void;
}

export function TreeTable<Item extends TreeItem>({
  items,
  columns,
  editing,
  ...rest
}: TreeTableProps<Item>): ReactNode {
  const view = useListView(undefined, PAGE_SIZE);
  const name: Column<Item> = { id: 'name', header: 'Name', cell: (item) => <TreeName item={item} /> };
  const actions: Column<Item> | undefined =
    editing &&
    actionsColumn(
      (item) => item.name,
      (item) => [
        { label: 'Edit', icon: <EditRegular />, run: () => editing.edit(item) },
        { label: 'Add beneath', icon: <AddRegular />, run: () => editing.addChild(item) },
        { label: 'Delete', icon: <DeleteRegular />, run: () => editing.remove(item) },
      ],
    );
  return (
    <DataTable
      {...rest}
      columns={[name, ...columns, ...(actions ? [actions] : [])]}
      items={items && inTreeOrder(items).slice((view.page - 1) * view.pageSize, view.page * view.pageSize)}
      count={items?.length}
      view={view}
      keyOf={({ id }) => id}
    />
  );
}
