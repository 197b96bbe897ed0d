import { mergeClasses } from '@fluentui/react-components';
import { type KeyboardEvent, type MouseEvent, type ReactNode, use } from 'react';
import { Link } from '../link';
import { LinkOpenerContext } from '../surroundings';
import type { Column } from './column';
import { useTableStyles } from './table-styles';

interface DataRowProps<Item> {
  item: Item;
  columns: readonly Column<Item>[];
  /** The one row at which the Tab key stops. */
  isFirst: boolean;
  link?: string;
  selected?: boolean;
  onToggle?: () => void;
}

function rowFor(key: string, row: Element): Element | null | undefined {
  if (key === 'ArrowDown') return row.nextElementSibling;
  if (key === 'ArrowUp') return row.previousElementSibling;
  if (key === 'Home') return row.parentElement?.firstElementChild;
  return key === 'End' ? row.parentElement?.lastElementChild : undefined;
}

export function DataRow<Item>({
  item,
  columns,
  isFirst,
  link,
  selected,
  onToggle,
}: DataRowProps<Item>): ReactNode {
  const styles = useTableStyles();
  const host = use(LinkOpenerContext);

  // React passes on the events of a cell's menus and dialogs too, though they lie outside the row.
  const onClick = ({ target, currentTarget }: MouseEvent): void => {
    if (!link || !(target instanceof Element) || !currentTarget.contains(target)) return;
    if (!target.closest('a, button, input, select, label') && !getSelection()?.toString())
      host.openLink(link);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target !== event.currentTarget) return;
    const next = rowFor(event.key, event.currentTarget);
    if (next instanceof HTMLElement) next.focus();
    else if (event.key === 'Enter' && link) host.openLink(link);
    else if (event.key === ' ' && onToggle) onToggle();
    else return;
    event.preventDefault();
  };

  return (
    <tr
      tabIndex={isFirst ? 0 : -1}
      className={mergeClasses(styles.row, link && styles.opens, selected && styles.selected)}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      {onToggle && (
        <td>
          <input
            type="checkbox"
            tabIndex={-1}
            className={styles.checkbox}
            aria-label="Select row"
            checked={selected}
            onChange={onToggle}
          />
        </td>
      )}
      {columns.map(({ id, cell, align, width }, index) => (
        <td key={id} data-shared={width ? undefined : ''} style={{ textAlign: align }}>
          {index === 0 && link ? (
            <Link to={link} appearance="plain" tabIndex={-1} className={styles.name}>
              {cell(item)}
            </Link>
          ) : (
            cell(item)
          )}
        </td>
      ))}
    </tr>
  );
}
