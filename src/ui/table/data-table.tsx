import { mergeClasses } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { ErrorState, type Loadable, LoadingState, NoMatchState } from '../states';
import type { Column, ListView } from './column';
import { ColumnChooser, useChosenColumns } from './column-chooser';
import { DataRow } from './data-row';
import { HeaderCell } from './header-cell';
import { Pager } from './pager';
import { useTableStyles } from './table-styles';
import { useFittingColumns } from './use-fitting-columns';

const MIN_SHARED_WIDTH = 120;
const CHECKBOX_WIDTH = 40;

interface DataTableProps<Item> {
  /** Names the table for screen readers, and the user's choice of its columns. */
  label: string;
  columns: readonly Column<Item>[];
  /** The rows of the current page; undefined while they load. */
  items: readonly Item[] | undefined;
  keyOf: (item: Item) => string | number;
  /** Makes the first column a link, and the row open on a click or Enter. */
  linkOf?: (item: Item) => string;
  /** Where the rows come from, for its error and a retry. */
  query?: Omit<Loadable<unknown>, 'data'>;
  view?: ListView;
  /** Of all pages together. With `view`, it brings the pager. */
  count?: number;
  selection?: { keys: ReadonlySet<string>; onChange: (keys: Set<string>) => void };
  chooseColumns?: boolean;
  /** Shown when there are no rows at all. */
  empty: ReactNode;
  /** Given while filters apply: no rows then means no match. */
  onClearFilters?: () => void;
}

export function DataTable<Item>(props: DataTableProps<Item>): ReactNode {
  const { label, items, keyOf, linkOf, query, view, count, selection, chooseColumns, onClearFilters } = props;
  const styles = useTableStyles();
  const columns = useFittingColumns(useChosenColumns(label, props.columns));

  if (!items || (items.length === 0 && !count)) {
    const pending = query?.error ? (
      <ErrorState error={query.error} onRetry={query.refetch} />
    ) : (
      <LoadingState />
    );
    const empty = onClearFilters ? <NoMatchState onClear={onClearFilters} /> : props.empty;
    return <div className={styles.card}>{items ? empty : pending}</div>;
  }

  const keys = items.map((item) => String(keyOf(item)));
  const toggle = (toggled: string[]): void => {
    const next = new Set(selection?.keys);
    const change = toggled.every((key) => next.has(key)) ? 'delete' : 'add';
    for (const key of toggled) next[change](key);
    selection?.onChange(next);
  };
  const minWidth = columns.reduce(
    (sum, { width }) => sum + (width ?? MIN_SHARED_WIDTH),
    selection ? CHECKBOX_WIDTH : 0,
  );
  const pager = view && count !== undefined && <Pager view={view} count={count} />;

  return (
    <div className={styles.card}>
      <div className={styles.scroller}>
        <table aria-label={label} className={mergeClasses(styles.table, styles.onPhone)} style={{ minWidth }}>
          <thead>
            <tr>
              {selection && (
                <th scope="col" style={{ width: CHECKBOX_WIDTH }}>
                  <input
                    type="checkbox"
                    className={styles.checkbox}
                    aria-label="Select all rows"
                    checked={keys.every((key) => selection.keys.has(key))}
                    onChange={() => toggle(keys)}
                  />
                </th>
              )}
              {columns.map((column) => (
                <HeaderCell key={column.id} column={column} view={view} />
              ))}
            </tr>
          </thead>
          <tbody>
            {items.map((item, index) => {
              const key = String(keyOf(item));
              return (
                <DataRow
                  key={key}
                  item={item}
                  columns={columns}
                  isFirst={index === 0}
                  link={linkOf?.(item)}
                  selected={selection?.keys.has(key)}
                  onToggle={selection && (() => toggle([key]))}
                />
              );
            })}
          </tbody>
        </table>
      </div>
      {(pager || chooseColumns) && (
        <div className={styles.footer}>
          {pager}
          {chooseColumns && <ColumnChooser table={label} columns={props.columns} />}
        </div>
      )}
    </div>
  );
}
