import { ArrowDownRegular, ArrowUpRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import type { Column, ListView } from './column';
import { useTableStyles } from './table-styles';

export function HeaderCell<Item>({ column, view }: { column: Column<Item>; view?: ListView }): ReactNode {
  const styles = useTableStyles();
  const { id, header, width, align, sortable, unlabelled } = column;
  const sort = view?.sort?.by === id ? view.sort : undefined;
  return (
    <th
      scope="col"
      style={{ width, textAlign: align }}
      aria-sort={sort && (sort.descending ? 'descending' : 'ascending')}
    >
      {sortable && view ? (
        <button
          type="button"
          className={styles.sort}
          onClick={() => view.onSort({ by: id, descending: sort?.descending === false })}
        >
          {header}
          {sort && (sort.descending ? <ArrowDownRegular /> : <ArrowUpRegular />)}
        </button>
      ) : (
        <span className={unlabelled ? 'visually-hidden' : undefined}>{header}</span>
      )}
    </th>
  );
}
